import type { Context } from "../context";
import { type MemoryRecord, memoryRecord } from "./record";

/**
 * Every memory that might repeat or contradict one of `memories`, plus those in `alsoIds`.
 * It includes other agents' pending ones, so never show the result to a caller as it is.
 */
export function loadNeighbours(
  { db }: Context,
  memories: MemoryRecord[],
  { storeIds, alsoIds = [] }: { storeIds: string[]; alsoIds?: string[] },
): Promise<MemoryRecord[]> {
  const fingerprints = memories.map((memory) => memory.fingerprint);
  const claimKeys = memories.flatMap((memory) => memory.claimKey ?? []);
  return db.memory.findMany({
    where: {
      storeId: { in: storeIds },
      OR: [
        { fingerprint: { in: fingerprints } },
        { claimKey: { in: claimKeys }, status: { in: ["active", "pending"] } },
        { id: { in: alsoIds } },
      ],
    },
    include: memoryRecord,
    orderBy: { id: "desc" },
  });
}

/** The neighbours of one memory in its own store, without itself. */
export async function loadStoreNeighbours(context: Context, memory: MemoryRecord): Promise<MemoryRecord[]> {
  const neighbours = await loadNeighbours(context, [memory], { storeIds: [memory.storeId] });
  return neighbours.filter((neighbour) => neighbour.id !== memory.id);
}
