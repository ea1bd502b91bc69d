import type { PersonContext } from "../context";
import { EngineError } from "../errors";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { revert, takeOut } from "../memories/revert";
import type { Plan } from "./plan";

/** The team's writes wait meanwhile. */
const MAX_AT_ONCE = 5_000;

/** Reverts everything that one agent, key, session or import wrote in a time range. Answers with the memories' ids. */
export async function sweep(
  context: PersonContext,
  { writer, from, to }: Extract<Plan, { action: "sweep" }>,
): Promise<string[]> {
  if (from && to && from > to)
    throw new EngineError("BAD_REQUEST", "The range ends before it begins. Swap its two times.");
  const { db, actor } = context;
  const written = await db.memory.findMany({
    where: {
      teamId: actor.teamId,
      status: { notIn: ["rejected", "erased"] },
      versions: { some: { ...writer, number: 1, createdAt: { gte: from, lte: to } } },
    },
    select: { id: true },
    orderBy: { id: "asc" },
    take: MAX_AT_ONCE + 1,
  });
  if (written.length > MAX_AT_ONCE)
    throw new EngineError(
      "BAD_REQUEST",
      `That is more than ${MAX_AT_ONCE} memories. Withdraw them in shorter time ranges, the latest first.`,
    );
  const ids = written.map((memory) => memory.id);

  // All go first, so that nothing is restored only to be taken out again.
  await changeMemory(context, async ({ db }, ledger) => {
    for (const memory of await loadMemoriesInOrder(db, ids))
      await takeOut(ledger, ledger.latest(memory), "quarantined");
  });
  await changeMemory(context, async ({ db }, ledger) => {
    const replacing = await db.memory.groupBy({
      by: "supersededById",
      where: { supersededById: { in: ids } },
    });
    const swept = new Set<string | null>(ids);
    for (const memory of await loadMemoriesInOrder(
      db,
      replacing.flatMap((one) => one.supersededById ?? []),
    ))
      if (!swept.has(memory.supersededById)) await revert(ledger, ledger.latest(memory), "quarantined");
  });
  return ids;
}
