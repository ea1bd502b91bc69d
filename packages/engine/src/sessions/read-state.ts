import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { type Context, transact } from "../context";
import { id, scopeFields } from "../fields";
import { recordTrace } from "../traces/record-trace";
import { servedItem } from "../traces/traced";
import { findOwnSession, scopeWithin } from "./open-session";
import { type SessionState, stateOf } from "./state";

export const readStateInput = z.object({ id, ...scopeFields });

export async function readState(
  context: Context,
  input: z.infer<typeof readStateInput>,
): Promise<{ state: SessionState }> {
  requireAgent(context);
  return transact(context, async (context) => {
    const session = await findOwnSession(context, input.id);
    const scope = scopeWithin(session, input);
    await recordTrace(context, {
      door: "state",
      scope,
      sessionId: session.id,
      served: [servedItem("session", session)],
    });
    return { state: stateOf(session) };
  });
}
