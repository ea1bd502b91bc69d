import type { Db } from "@memwarden/db";
import { visibleMemories } from "../access/visibility";
import type { PersonContext } from "../context";
import { type MemoryView, memoryView } from "./memory-view";
import { type MemoryRecord, memoryRecord } from "./record";

const MAX_STEPS = 100;

/** What a memory replaced, and what that had replaced, nearest first. */
export async function predecessorIds(db: Db, id: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE line AS (
      SELECT id FROM memory WHERE "supersededById" = ${id}
      UNION SELECT m.id FROM memory m JOIN line ON m."supersededById" = line.id
    ) SELECT id FROM line LIMIT ${MAX_STEPS}`;
  return rows.map((row) => row.id);
}

async function successorIds(db: Db, id: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE line AS (
      SELECT "supersededById" AS id FROM memory WHERE id = ${id}
      UNION SELECT m."supersededById" FROM memory m JOIN line ON m.id = line.id
    ) SELECT id FROM line WHERE id IS NOT NULL LIMIT ${MAX_STEPS}`;
  return rows.map((row) => row.id);
}

/** The values that held before and after a memory, with itself, the latest first. All are in its store. */
export async function loadTimeline(
  { db, actor, now }: PersonContext,
  memory: MemoryRecord,
): Promise<MemoryView[]> {
  const ids = [memory.id, ...(await predecessorIds(db, memory.id)), ...(await successorIds(db, memory.id))];
  const line = await db.memory.findMany({
    where: {
      AND: visibleMemories(actor),
      id: { in: ids },
      OR: [{ id: memory.id }, { admittedAt: { not: null } }],
    },
    include: memoryRecord,
    orderBy: [{ validTo: { sort: "desc", nulls: "first" } }, { validFrom: "desc" }, { id: "desc" }],
  });
  return line.map((one) => memoryView(one, now()));
}
