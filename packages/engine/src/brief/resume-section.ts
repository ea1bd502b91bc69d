import { Prisma, type Session } from "@memwarden/db";
import type { Scope } from "../access/scope";
import type { AgentContext } from "../context";
import { inert } from "../prompt/block";
import { type SessionState, stateOf } from "../sessions/state";
import { addDays, isoDay } from "../time";
import { servedSession } from "../traces/record-trace";
import type { BriefSection } from "./section";

const RESUMABLE_DAYS = 14;

/** In the order in which they matter to whoever carries on, since a tight budget cuts the end. */
const LABELS: Record<keyof SessionState, string> = {
  goal: "Goal",
  next_actions: "Next actions",
  failed_steps: "Tried and failed",
  current_hypothesis: "Current hypothesis",
  rejected_hypotheses: "Ruled out",
  confirmed_facts: "Confirmed",
  missing_info: "Still unknown",
  completed_steps: "Done",
  evidence: "Evidence",
};

export async function resumeSection(
  context: AgentContext,
  scope: Scope,
  sessionId?: string,
): Promise<BriefSection> {
  const session = await sessionToResume(context, scope, sessionId);
  const lines = session ? stateLines(session) : [];
  const entries =
    session && lines.length > 0 ? [{ item: servedSession(session), lines: lines.join("\n") }] : [];
  const heading =
    session && session.id !== sessionId
      ? `## Unfinished work from ${isoDay(session.lastActiveAt)}`
      : "## This session";
  return { name: "resume", heading, entries };
}

/** The named session if it has state; otherwise the agent's latest one in this scope, unless it was finished. */
async function sessionToResume(
  context: AgentContext,
  scope: Scope,
  sessionId?: string,
): Promise<Session | undefined> {
  const { db, actor } = context;
  const withState = { agentId: actor.id, state: { not: Prisma.DbNull } };
  const named = sessionId && (await db.session.findFirst({ where: { ...withState, id: sessionId } }));
  if (named) return named;
  const latest = await db.session.findFirst({
    where: { ...withState, ...scope, lastActiveAt: { gt: addDays(context.now(), -RESUMABLE_DAYS) } },
    orderBy: [{ lastActiveAt: "desc" }, { id: "desc" }],
  });
  const isFinished = latest?.endedAt && !stateOf(latest).next_actions?.length;
  return latest && !isFinished ? latest : undefined;
}

function stateLines(session: Session): string[] {
  const state = stateOf(session);
  const fields = Object.entries(LABELS).map(([field, label]) => {
    const values = [state[field as keyof SessionState] ?? []].flat();
    return [
      label,
      values
        .map((value) => (typeof value === "string" ? value : `${value.step} (${value.reason})`))
        .join("; "),
    ];
  });
  return [...fields, ["Summary", session.summary]].flatMap(([label, text]) =>
    text ? `- ${label}: ${inert(text)}` : [],
  );
}
