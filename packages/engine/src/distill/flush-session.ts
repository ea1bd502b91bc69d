import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { Context } from "../context";
import { id, scopeFields } from "../fields";
import { lockMemory } from "../memories/ledger";
import { openSession } from "../sessions/open-session";
import { storeTurns } from "../sessions/store-turns";
import { type FlushResult, flush } from "./flush";

export { flushResult } from "./flush";

export const flushSessionInput = z.object({
  id,
  ...scopeFields,
  summary: z
    .string()
    .max(200_000)
    .optional()
    .describe("The tool's own compaction summary, which is kept as a note"),
});

/** For a tool that is about to compact its context, or to end. */
export async function flushSession(
  context: Context,
  input: z.infer<typeof flushSessionInput>,
): Promise<FlushResult> {
  requireAgent(context);
  return lockMemory(context, async (context) => {
    const session = await openSession(context, input.id, input);
    const result = await flush(context, session);
    // A summary retells what is already distilled, so it is marked as flushed at once.
    const notes = await storeTurns(
      context,
      session,
      input.summary ? [{ role: "note", text: input.summary, ref: "summary" }] : [],
    );
    if (notes.length > 0)
      await context.db.session.updateMany({
        where: { id: session.id },
        data: { flushedTurns: session.turnCount + 1 },
      });
    return result;
  });
}
