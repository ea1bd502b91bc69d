import type { PersonContext } from "../context";
import { EngineError } from "../errors";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { revert } from "../memories/revert";
import type { Plan } from "./plan";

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
    select: { id: true, supersededById: true, holds: { select: { id: true } } },
    orderBy: { id: "asc" },
  });
  const ids = written.map((memory) => memory.id);
  const replacing = await db.memory.groupBy({ by: "supersededById", where: { supersededById: { in: ids } } });
  const isEntangled = ({ id, supersededById, holds }: (typeof written)[number]): boolean =>
    supersededById !== null || holds.length > 0 || replacing.some((one) => one.supersededById === id);

  // Most stand alone, and share one ledger. The others must each find the store as the one before left it.
  const steps = [
    written.filter((one) => !isEntangled(one)),
    ...written.filter(isEntangled).map((one) => [one]),
  ];
  for (const step of steps) {
    await changeMemory(context, async ({ db }, ledger) => {
      for (const memory of await loadMemoriesInOrder(
        db,
        step.map((one) => one.id),
      ))
        await revert(ledger, memory, "quarantined");
    });
  }
  return ids;
}
