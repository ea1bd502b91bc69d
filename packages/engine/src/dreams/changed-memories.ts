import type { Prisma } from "@memwarden/db";
import { type MemoryRecord, memoryRecord, withStatus } from "../memories/record";
import type { Dreaming } from "./dreaming";

/** Each is looked up and read beside its neighbours, and a recall may be waiting. */
const AT_ONCE = 20;

/** The live memories that changed since the last whole dream, in batches, for as long as there is time. */
export async function* changedMemories(
  dreaming: Dreaming,
  where: Prisma.MemoryWhereInput = {},
): AsyncGenerator<MemoryRecord[]> {
  const { db, actor, now } = dreaming.context;
  for (let after = ""; await dreaming.goesOn(); ) {
    const memories = await db.memory.findMany({
      where: {
        AND: [where, withStatus("active", now())],
        teamId: actor.teamId,
        id: { gt: after },
        updatedAt: { gte: dreaming.since },
      },
      include: memoryRecord,
      orderBy: { id: "asc" },
      take: AT_ONCE,
    });
    const last = memories.at(-1);
    if (!last) return;
    yield memories;
    after = last.id;
  }
}
