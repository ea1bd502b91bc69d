import type { AnyContext } from "../context";
import type { MemoryRecord } from "../memories/record";

/** A memory's own store, and if that is shared, the private stores of the agents that may read it. */
export async function storesReading({ db }: AnyContext, { storeId, store }: MemoryRecord): Promise<string[]> {
  if (store.agent) return [storeId];
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT own.id FROM store shared
      JOIN agent ON agent."teamId" = shared."teamId" JOIN store own ON own."agentId" = agent.id
    WHERE shared.id = ${storeId} AND (shared."defaultAccess" IS NOT NULL OR EXISTS (
      SELECT FROM store_grant g WHERE g."storeId" = shared.id AND (g."agentId" = agent.id OR g.role = ANY(agent.roles))))`;
  return [storeId, ...rows.map((row) => row.id)];
}
