import { type AnyContext, transact } from "../context";
import { addDays } from "../time";
import { NO_EXPLANATION } from "../traces/record-trace";
import { inBatches } from "./in-batches";

const TRACES_AT_ONCE = 200;

/**
 * Past the retention period, a trace loses all that was asked and how it was answered. Who was served which version,
 * when and in which session stays, since exposure rests on it. A trace that handed nothing to an agent goes whole.
 */
export async function pruneTraces(context: AnyContext): Promise<number> {
  const { teamId } = context.actor;
  const { traceDays } = await context.db.team.findUniqueOrThrow({ where: { id: teamId } });
  const before = addDays(context.now(), -traceDays);
  // They are pruned oldest first, so a run starts where the last one ended.
  const latest = await context.db.trace.findFirst({
    where: { teamId, createdAt: { lt: before }, isPruned: true },
    orderBy: { createdAt: "desc" },
    select: { createdAt: true },
  });
  let from = latest?.createdAt;

  const pruneSome = async (): Promise<number> => {
    const traces = await context.db.trace.findMany({
      where: { teamId, createdAt: { gte: from, lt: before }, isPruned: false },
      orderBy: { createdAt: "asc" },
      select: { id: true, createdAt: true },
      take: TRACES_AT_ONCE,
    });
    from = traces.at(-1)?.createdAt;
    const ids = traces.map(({ id }) => id);
    if (ids.length > 0) await transact(context, (context) => prune(context, ids));
    return ids.length;
  };
  return inBatches(context, pruneSome, TRACES_AT_ONCE);
}

async function prune({ db }: AnyContext, ids: string[]): Promise<void> {
  await db.$executeRaw`
    DELETE FROM trace WHERE id = ANY(${ids}::text[])
      AND NOT EXISTS (SELECT FROM trace_item WHERE "traceId" = trace.id AND "readerId" IS NOT NULL OFFSET 0)`;
  await db.trace.updateMany({
    where: { id: { in: ids } },
    data: { isPruned: true, query: "", context: null, request: {}, stages: NO_EXPLANATION, dropped: [] },
  });
  await db.traceItem.updateMany({
    where: { traceId: { in: ids } },
    data: { score: 0, parts: {}, matched: [] },
  });
}
