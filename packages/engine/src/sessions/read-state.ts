import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { type Context, transact } from "../context";
import { found } from "../errors";
import { id, scopeFields } from "../fields";
import { recordTrace, servedSession } from "../traces/record-trace";
import { scopeWithin } from "./open-session";
import { type SessionState, stateOf } from "./state";

export const readStateInput = z.object({ id, ...scopeFields });

export async function readState(
  context: Context,
  input: z.infer<typeof readStateInput>,
): Promise<{ state: SessionState }> {
  requireAgent(context);
  return transact(context, async (context) => {
    const where = { agentId_name: { agentId: context.actor.id, name: input.id } };
    const session = found(await context.db.session.findUnique({ where }), "session");
    const scope = scopeWithin(session, input);
    await recordTrace(context, {
      door: "state",
      scope,
      sessionId: session.id,
      served: [servedSession(session)],
    });
    return { state: stateOf(session) };
  });
}
