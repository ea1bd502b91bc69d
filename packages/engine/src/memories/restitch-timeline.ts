import type { Db } from "@memwarden/db";
import type { MemoryRecord } from "./record";

/** After a late arrival, ends each past value of the attribute where the next one begins. */
export async function restitchTimeline(db: Db, { storeId, claimKey }: MemoryRecord): Promise<void> {
  await db.$executeRaw`
    WITH timeline AS (
      SELECT id, lead(id) OVER by_time AS "nextId", lead("validFrom") OVER by_time AS "nextFrom"
      FROM memory
      WHERE "storeId" = ${storeId} AND "claimKey" = ${claimKey} AND status IN ('active', 'superseded')
        AND "admittedAt" IS NOT NULL AND "heldById" IS NULL
      WINDOW by_time AS (ORDER BY "validFrom", id)
    )
    UPDATE memory SET "validTo" = "nextFrom", "supersededById" = "nextId"
    FROM timeline
    WHERE memory.id = timeline.id AND memory.status = 'superseded' AND "nextFrom" < memory."validTo"`;
}
