import type { AnyContext } from "../context";
import { hasSameValue } from "../memories/claims";
import { predecessorIds } from "../memories/timeline";
import type { Upheaval } from "./spread-doubt";

/** When a value comes back, the doubts that its going raised are over, and what depended on it depends on its return. */
export async function clearReversed(
  { db, now }: AnyContext,
  { cause, memory, successor, change }: Upheaval,
): Promise<void> {
  if (!successor || cause === "announced") return;
  const pastIds = cause === "replaced" ? await predecessorIds(db, memory.id) : [];
  const past =
    pastIds.length > 0
      ? await db.memory.findMany({ where: { id: { in: pastIds } }, select: { id: true, version: true } })
      : [];
  const returned = past.filter(({ version }) => hasSameValue(version, successor.version)).map(({ id }) => id);

  await db.$executeRaw`
    UPDATE finding SET status = 'resolved', "closedAt" = ${now()}
    WHERE "teamId" = ${memory.teamId} AND status = 'open' AND type = 'suspect' AND "successorId" = ANY(${[memory.id, ...pastIds]})
      AND (lower(detail->>'from') = lower(${change?.to ?? null}) OR "counterpartId" = ANY(${returned}::text[])
        OR (${returned.length > 0} AND detail->>'cause' = 'announced' AND detail->>'from' IS NULL))`;
  if (returned.length === 0) return;
  await db.$executeRaw`
    INSERT INTO dependency SELECT DISTINCT "memoryId", ${successor.id} FROM dependency
    WHERE "sourceId" = ANY(${returned}) AND "memoryId" <> ALL(${[successor.id, memory.id, ...pastIds]})
    ON CONFLICT DO NOTHING`;
}
