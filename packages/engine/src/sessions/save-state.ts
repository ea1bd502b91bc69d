import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { id, scopeFields } from "../fields";
import { openSession } from "./open-session";
import { type SessionState, scrubState, sessionState } from "./state";

export const saveStateInput = z.object({ id, state: sessionState, ...scopeFields });

/** Replaces the session's state as a whole. */
export async function saveState(
  context: Context,
  input: z.infer<typeof saveStateInput>,
): Promise<{ state: SessionState }> {
  requireAgent(context);
  return transact(context, async (context) => {
    const session = await openSession(context, input.id, input);
    const state = scrubState(input.state);
    await context.db.session.updateMany({ where: { id: session.id }, data: { state } });
    await recordEvent(context, {
      action: "session.state_saved",
      target: { type: "session", id: session.id },
      sessionId: session.id,
      detail: { fields: Object.keys(state) },
    });
    return { state };
  });
}
