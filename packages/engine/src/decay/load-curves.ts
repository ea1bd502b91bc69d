import type { Context } from "../context";
import type { MemoryRecord } from "../memories/record";
import { addDays, earliest, latest } from "../time";
import { type CurvePoint, type LifeEvent, strengthCurve } from "./curve";
import { FADED_STRENGTH, fadesAt } from "./strength";

export interface DecayView {
  points: CurvePoint[];
  now: number;
  halfLifeDays: number | null;
  fadesAt: Date | null;
  fadedStrength: number;
}

type EventRow = { memoryId: string } & LifeEvent;

/** Each memory's curve: its past from the audit log and the traces, its future if nobody touches it. */
export async function loadCurves(
  context: Context,
  memories: MemoryRecord[],
  samples: number,
): Promise<DecayView[]> {
  const ids = memories.map((memory) => memory.id);
  const events = await context.db.$queryRaw<EventRow[]>`
    SELECT "targetId" AS "memoryId", 'verified' AS type, (detail->>'confidence')::float8 AS confidence, 0 AS count,
      (detail->>'verifiedAt')::timestamp AS at
    FROM audit_event WHERE "targetId" = ANY(${ids}) AND detail->>'verifiedAt' IS NOT NULL
    UNION ALL
    SELECT "memoryId", 'used', 0, count(*)::int, max("createdAt")
    FROM trace_item WHERE "memoryId" = ANY(${ids}) AND renewed GROUP BY "memoryId", "createdAt"::date`;

  const now = context.now();
  return memories.map((memory) => {
    const { halfLifeDays } = memory.policy;
    const fades = fadesAt(memory, halfLifeDays);
    const until = earliest(addDays(latest(fades ?? now, now), 30), addDays(now, 730));
    const own = events.filter((event) => event.memoryId === memory.id);
    return {
      points: strengthCurve(own, { halfLifeDays, until, samples, alsoAt: [now] }),
      now: now.getTime(),
      halfLifeDays,
      fadesAt: fades,
      fadedStrength: FADED_STRENGTH,
    };
  });
}
