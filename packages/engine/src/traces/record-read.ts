import { type AgentContext, transact } from "../context";
import { openSession } from "../sessions/open-session";
import { recordTrace, type TraceInput } from "./record-trace";

/** Traces a read in the session that it names, which the read opens if need be. */
export function recordRead(
  context: AgentContext,
  sessionName: string | undefined,
  trace: Omit<TraceInput, "sessionId">,
): Promise<string> {
  if (!sessionName) return recordTrace(context, trace);
  return transact(context, async (context) => {
    const session = await openSession(context, sessionName, trace.scope);
    return recordTrace(context, { ...trace, sessionId: session.id });
  });
}
