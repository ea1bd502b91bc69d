import type { Scope } from "../access/scope";
import type { AgentContext } from "../context";
import { currentState, hasProgress, latestProgress, type Progress } from "../distill/current-state";
import { inert } from "../prompt/block";
import { stateLines } from "../sessions/state-lines";
import { isoDay } from "../time";
import { servedItem } from "../traces/record-trace";
import type { BriefSection } from "./layout";

/** The named session's own progress, or else the agent's latest in this scope, from whichever tool. */
export async function resumeSection(
  context: AgentContext,
  scope: Scope,
  sessionId?: string,
): Promise<BriefSection> {
  const progress = (await ownProgress(context, sessionId)) ?? (await latestProgress(context, scope));
  if (!progress) return { name: "resume", heading: "", entries: [] };

  const { session, state } = progress;
  const lines = [...stateLines(state), ...(session.summary ? [`- Summary: ${inert(session.summary)}`] : [])];
  const origin = [isoDay(session.lastActiveAt), session.tool && `in ${inert(session.tool)}`]
    .filter(Boolean)
    .join(", ");
  return {
    name: "resume",
    heading: session.id === sessionId ? "## This session" : `## Work to resume, from ${origin}`,
    entries: [{ item: servedItem("session", session), lines: lines.join("\n") }],
  };
}

async function ownProgress(context: AgentContext, id: string | undefined): Promise<Progress | undefined> {
  const session = id && (await context.db.session.findUnique({ where: { id } }));
  if (!session) return undefined;
  const { state } = await currentState(context, session);
  return hasProgress(state) ? { session, state } : undefined;
}
