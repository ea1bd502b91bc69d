import { clipToTokens } from "@memwarden/language/text/tokens";
import { scopeOf } from "../access/scope";
import type { AnyContext } from "../context";
import { digestOf } from "../ids";
import type { OpenSession } from "../sessions/open-session";
import type { SessionState } from "../sessions/state";
import { stateItems } from "../sessions/state-lines";
import { storeLogEntry } from "./store-entry";

const PART_TOKENS = 120;

/** Adds to the agent's daily log what it does not yet say about this session, under the session's goal. */
export async function logProgress(
  context: AnyContext,
  session: OpenSession,
  state: SessionState,
  outcome?: string,
): Promise<void> {
  const parts = {
    Goal: stateItems(state, "goal"),
    Done: stateItems(state, "completed_steps"),
    Failed: stateItems(state, "failed_steps"),
    Learned: stateItems(state, "confirmed_facts"),
    Next: stateItems(state, "next_actions"),
    Outcome: outcome ? [outcome] : [],
  };
  const logged = new Set(session.logged);
  const lines = Object.entries(parts).flatMap(([label, items]) => {
    const news = items.filter((item) => label === "Goal" || !logged.has(digestOf(label, item)));
    for (const item of news) logged.add(digestOf(label, item));
    return news.length > 0 ? `${label}: ${clipToTokens(news.join("; "), PART_TOKENS)}` : [];
  });
  if (logged.size === session.logged.length) return;

  await context.db.session.updateMany({ where: { id: session.id }, data: { logged: [...logged] } });
  const origin = { agentId: session.agentId, sessionId: session.id, ...scopeOf(session) };
  await storeLogEntry(context, { ...origin, text: lines.join("\n"), isDerived: true });
}
