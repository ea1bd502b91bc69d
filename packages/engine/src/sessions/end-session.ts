import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import { id } from "../fields";
import { scrub } from "../scrub";

export const endSessionInput = z.object({ id, summary: z.string().trim().max(20_000).optional() });

/** Ending twice is harmless, and a later turn opens the session again. */
export async function endSession(
  context: Context,
  input: z.infer<typeof endSessionInput>,
): Promise<{ endedAt: Date }> {
  requireAgent(context);
  return transact(context, async (context) => {
    const where = { agentId_name: { agentId: context.actor.id, name: input.id } };
    const session = found(await context.db.session.findUnique({ where }), "session");
    const endedAt = session.endedAt ?? context.now();
    await context.db.session.update({ where, data: { endedAt, summary: scrub(input.summary) || undefined } });
    if (!session.endedAt) {
      await recordEvent(context, {
        action: "session.ended",
        target: { type: "session", id: session.id },
        sessionId: session.id,
      });
    }
    return { endedAt };
  });
}
