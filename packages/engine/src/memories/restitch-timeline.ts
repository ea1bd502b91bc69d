import type { Db } from "@memwarden/db";
import { contradict } from "./claims";
import { type MemoryRecord, memoryRecord } from "./record";
import { predecessorIds } from "./timeline";

/** After a late arrival, ends each past value of the attribute where the next one begins. */
export async function restitchTimeline(db: Db, late: MemoryRecord): Promise<void> {
  await db.$executeRaw`
    WITH timeline AS (
      SELECT id, lead(id) OVER by_time AS "nextId", lead("validFrom") OVER by_time AS "nextFrom"
      FROM memory
      WHERE "storeId" = ${late.storeId} AND ("claimKey" = ${late.claimKey} OR id = ANY(${await keylessLine(db, late)}::text[]))
        AND status IN ('active', 'superseded') AND "admittedAt" IS NOT NULL AND "heldById" IS NULL
        AND ("validTo" IS NULL OR "validTo" > "validFrom")
      WINDOW by_time AS (ORDER BY "validFrom", id)
    )
    UPDATE memory SET "validTo" = "nextFrom", "supersededById" = "nextId"
    FROM timeline
    WHERE memory.id = timeline.id AND memory.status = 'superseded' AND "nextFrom" < memory."validTo"`;
}

/** With no claim to go by, the line is what the current value has replaced on the same matter. */
async function keylessLine(db: Db, late: MemoryRecord): Promise<string[]> {
  if (late.claimKey || !late.supersededById) return [];
  const ids = await predecessorIds(db, late.supersededById);
  const past = await db.memory.findMany({ where: { id: { in: ids } }, include: memoryRecord });
  return [late, ...past.filter((other) => contradict(late, other))].map((memory) => memory.id);
}
