import { isServedIn } from "../access/scope";
import type { AnyContext } from "../context";
import type { MemoryRecord } from "../memories/record";

/** A memory's own store, and if that is shared, every store all of whose readers may read it too. */
export async function storesReading({ db }: AnyContext, { storeId, store }: MemoryRecord): Promise<string[]> {
  if (store.agent) return [storeId];
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT own.id FROM store shared
      JOIN agent ON agent."teamId" = shared."teamId" JOIN store own ON own."agentId" = agent.id
    WHERE shared.id = ${storeId} AND (shared."defaultAccess" IS NOT NULL OR EXISTS (
      SELECT FROM store_grant g WHERE g."storeId" = shared.id AND (g."agentId" = agent.id OR g.role = ANY(agent.roles))))
    UNION ALL
    SELECT other.id FROM store shared JOIN store other ON other."teamId" = shared."teamId" AND other.id <> shared.id
    WHERE shared.id = ${storeId} AND shared."defaultAccess" IS NOT NULL AND other."agentId" IS NULL`;
  return [storeId, ...rows.map((row) => row.id)];
}

/** What a change to `source` may do to a dependant. `readers` are the source's `storesReading`. */
export function reachOf(
  source: MemoryRecord,
  dependant: MemoryRecord,
  readers: string[],
): { mayFlag: boolean; mayName: boolean } {
  return {
    // A private change never alters what other agents are served.
    mayFlag: !source.store.agent || source.storeId === dependant.storeId,
    // To those who may not read the source, a warning names nothing.
    mayName: readers.includes(dependant.storeId) && isServedIn(source, dependant),
  };
}
