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
