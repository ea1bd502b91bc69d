import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { id } from "../fields";
import { findVisibleMemory } from "../memories/record";
import { type Page, pageFields, pageWindow } from "../paging";
import { type Replay, replayTrace } from "../traces/replay";

export const proveInput = z.object({
  memoryId: id,
  page: pageFields.page,
  pageSize: z.int().min(1).max(20).default(5),
});

/** Replays the searches that served a memory, newest first. */
export async function prove(
  context: Context,
  { memoryId, ...page }: z.infer<typeof proveInput>,
): Promise<Page<Replay>> {
  requirePerson(context, "investigate");
  const { db } = context;
  await findVisibleMemory(context, memoryId);
  const where = {
    memoryId,
    readerId: { not: null },
    trace: { door: { in: ["recall", "brief"] }, isPruned: false },
  };
  const served = await db.traceItem.findMany({
    where,
    select: { traceId: true },
    orderBy: [{ createdAt: "desc" }, { traceId: "desc" }],
    ...pageWindow(page),
  });
  const items: Replay[] = [];
  for (const { traceId } of served) items.push(await replayTrace(context, { id: traceId }));
  return { items, total: await db.traceItem.count({ where }) };
}
