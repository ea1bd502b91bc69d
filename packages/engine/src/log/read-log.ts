import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { scopeOf, servedIn } from "../access/scope";
import type { Context } from "../context";
import { scopeFields } from "../fields";
import { cursorFields, type Slice, sliceOf } from "../paging";
import { recordTrace } from "../traces/record-trace";
import { servedItem } from "../traces/traced";

export const readLogInput = z.object({ ...scopeFields, ...cursorFields });
export const logEntrySchema = z.object({ id: z.string(), text: z.string(), at: z.date() });

/** The agent's own log in a scope, newest first. */
export async function readLog(
  context: Context,
  input: z.infer<typeof readLogInput>,
): Promise<Slice<z.infer<typeof logEntrySchema>>> {
  requireAgent(context);
  const scope = scopeOf(input);
  const entries = await context.db.logEntry.findMany({
    where: {
      agentId: context.actor.id,
      ...servedIn(scope),
      ...(input.cursor && { id: { lt: input.cursor } }),
    },
    select: { id: true, text: true, at: true },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  const slice = sliceOf(entries, input.limit);
  await recordTrace(context, {
    door: "log",
    scope,
    served: slice.items.map((entry) => servedItem("log", entry)),
  });
  return slice;
}
