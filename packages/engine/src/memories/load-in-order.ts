import type { Db } from "@memwarden/db";
import { reviveTimes } from "../revive-times";
import type { MemoryRecord } from "./record";

/**
 * The records of these ids, in their order. Every recall waits for this, and Prisma takes twice as long
 * to load `memoryRecord`, so it is written out here. A test holds the two together.
 */
export async function loadMemoriesInOrder(db: Db, ids: string[]): Promise<MemoryRecord[]> {
  if (ids.length === 0) return [];
  const [{ json }] = await db.$queryRaw<[{ json: string }]>`
    SELECT coalesce(json_agg(record ORDER BY position), '[]')::text AS json
    FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted(id, position), LATERAL (
      SELECT m.*,
        (SELECT to_json(v) FROM memory_version v WHERE v.id = m."versionId") AS version,
        (SELECT to_json(k) FROM kind k WHERE k."teamId" = m."teamId" AND k.name = m.kind) AS policy,
        (SELECT json_build_object('name', s.name, 'agent', (
          SELECT json_build_object('id', id, 'name', name, 'ownerId', "ownerId") FROM agent WHERE id = s."agentId"
        )) FROM store s WHERE s.id = m."storeId") AS store,
        (SELECT json_build_object('status', status, 'expiresAt', "expiresAt") FROM memory WHERE id = m."heldById") AS "heldBy",
        ARRAY(SELECT json_build_object('status', status, 'expiresAt', "expiresAt") FROM memory WHERE "heldById" = m.id) AS holds,
        ARRAY(SELECT json_build_object('flag', flag, 'warning', warning, 'successorId', "successorId") FROM finding
          WHERE "memoryId" = m.id AND status = 'open' AND flag IS NOT NULL ORDER BY id DESC) AS findings,
        ARRAY(SELECT json_build_object('id', id) FROM finding
          WHERE "counterpartId" = m.id AND status = 'open' AND type = 'disagreement') AS counterparts
      FROM memory m WHERE m.id = wanted.id OFFSET 0
    ) AS record`;

  const records: MemoryRecord[] = JSON.parse(json);
  for (const record of records) {
    for (const row of [record, record.version, record.heldBy ?? {}, ...record.holds]) reviveTimes(row);
  }
  return records;
}
