import type { Session } from "@memwarden/db";
import { termsOf } from "@memwarden/language/text/terms";
import { clipToTokens } from "@memwarden/language/text/tokens";
import type { Scope } from "../access/scope";
import type { AgentContext } from "../context";
import { currentState, hasProgress } from "../distill/current-state";
import { inert } from "../prompt/block";
import { turnLine } from "../prompt/lines";
import { type Progress, resumableWork } from "../sessions/resumable-work";
import { stateLines } from "../sessions/state-lines";
import { isoDay } from "../time";
import { servedItem } from "../traces/traced";
import type { BriefEntry, BriefSection } from "./layout";

const CLOSING = { turns: 2, tokens: 120 };

/** The named session's own progress, or else the agent's latest in this scope, from whichever tool. */
export async function resumeSection(
  context: AgentContext,
  scope: Scope,
  sessionId?: string,
): Promise<BriefSection> {
  const own = await ownProgress(context, sessionId);
  // A session that has only just begun has nothing to say yet. One that has ended was named on purpose.
  const isChosen = own && (hasProgress(own.state) || own.session.endedAt);
  const progress = isChosen ? own : ((await resumableWork(context, scope))[0] ?? own);
  if (!progress) return { name: "resume", heading: "", entries: [] };

  const { session, state } = progress;
  const lines = stateLines(state);
  lines.push(...summaryBeyond(session.summary ?? "", lines));
  const isTurnsOnly = !hasProgress(state) || (session.endedAt && !session.state);
  const closing = isTurnsOnly ? await closingTurns(context, session) : [];
  if (closing.length > 0) lines.push("- Its last turns follow. Recall from turns for the rest.");
  const origin = [isoDay(session.lastActiveAt), session.tool && `in ${inert(session.tool)}`]
    .filter(Boolean)
    .join(", ");
  return {
    name: "resume",
    heading: session.id === sessionId ? "## This session" : `## Work to resume, from ${origin}`,
    entries:
      lines.length > 0 ? [{ item: servedItem("session", session), lines: lines.join("\n") }, ...closing] : [],
  };
}

/** Nobody saved where an imported session stood, so only its last words can tell. */
async function closingTurns({ db }: AgentContext, session: Session): Promise<BriefEntry[]> {
  const turns = await db.turn.findMany({
    where: { sessionId: session.id, role: { in: ["user", "assistant"] } },
    orderBy: { position: "desc" },
    take: CLOSING.turns,
  });
  return turns.toReversed().map((turn) => ({
    item: servedItem("turn", turn),
    lines: turnLine({ ...turn, text: clipToTokens(turn.text, CLOSING.tokens) }),
  }));
}

/** The summary's lines that the state does not already give, such as constraints and decisions. */
function summaryBeyond(summary: string, stateLines: string[]): string[] {
  const said = new Set(termsOf(stateLines.join("\n")));
  const isNews = (line: string): boolean =>
    termsOf(line.replace(/^[^:：]{1,12}[:：]/, "")).some((term) => !said.has(term));
  return summary
    .split("\n")
    .filter(isNews)
    .map((line) => `- ${inert(line)}`);
}

async function ownProgress(context: AgentContext, id: string | undefined): Promise<Progress | undefined> {
  const session = id && (await context.db.session.findUnique({ where: { id } }));
  if (!session) return undefined;
  const { state } = await currentState(context, session);
  return hasProgress(state) || session.turnCount > 0 ? { session, state } : undefined;
}
