import { termsOf } from "@memwarden/language/text/terms";
import type { Scope } from "../access/scope";
import type { AgentContext } from "../context";
import { currentState, hasProgress } from "../distill/current-state";
import { inert } from "../prompt/block";
import { type Progress, resumableWork } from "../sessions/resumable-work";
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
  const progress = (await ownProgress(context, sessionId)) ?? (await resumableWork(context, scope))[0];
  if (!progress) return { name: "resume", heading: "", entries: [] };

  const { session, state } = progress;
  const lines = stateLines(state);
  lines.push(...summaryBeyond(session.summary ?? "", lines));
  const origin = [isoDay(session.lastActiveAt), session.tool && `in ${inert(session.tool)}`]
    .filter(Boolean)
    .join(", ");
  return {
    name: "resume",
    heading: session.id === sessionId ? "## This session" : `## Work to resume, from ${origin}`,
    entries: [{ item: servedItem("session", session), lines: lines.join("\n") }],
  };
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
  return hasProgress(state) ? { session, state } : undefined;
}
