import { Prisma } from "@memwarden/db";
import { ofVisibleAgentsSql } from "../access/visibility";
import type { PersonContext } from "../context";
import { addDays, isoDay, midnightOf, utcOffsetMinutes } from "../time";

export const RECALL_OR_BRIEF = Prisma.sql`door IN ('recall', 'brief')`;
export const TURNED_AWAY = Prisma.sql`action LIKE 'write.%' AND action NOT IN ('write.stored', 'write.pending')`;

export interface DayActivity {
  /** In the reader's time zone, as YYYY-MM-DD. */
  day: string;
  stored: number;
  proposed: number;
  turnedAway: number;
  served: number;
  empty: number;
}

/** Writes and recalls for each of the last days, quiet ones included. */
export async function loadActivity(
  { db, actor, now }: PersonContext,
  days: number,
  timeZone: string,
): Promise<DayActivity[]> {
  const today = new Date(now().getTime() + utcOffsetMinutes(timeZone, now()) * 60_000);
  const first = isoDay(addDays(today, 1 - days));
  // Each day has its own midnight, since summer time may begin or end among them.
  const midnights = Array.from(
    { length: days },
    (_, index) => midnightOf(isoDay(addDays(today, index + 1 - days)), timeZone).getTime() / 1000,
  );
  const day = Prisma.sql`${first}::date - 1 + width_bucket(extract(epoch FROM "createdAt")::float8, ${midnights}::float8[])`;
  const recent = Prisma.sql`"teamId" = ${actor.teamId} AND "createdAt" > ${addDays(now(), -days - 1)}`;
  const ownerId = actor.role === "lead" ? null : actor.id;

  const writes = await db.$queryRaw<Pick<DayActivity, "day" | "stored" | "proposed" | "turnedAway">[]>`
    SELECT to_char(day, 'YYYY-MM-DD') AS day,
      count(*) FILTER (WHERE action = 'write.stored')::int AS stored,
      count(*) FILTER (WHERE action = 'write.pending')::int AS proposed,
      count(*) FILTER (WHERE ${TURNED_AWAY})::int AS "turnedAway"
    FROM audit_event, LATERAL (SELECT ${day} AS day) AS local WHERE ${recent} AND action LIKE 'write.%' AND "ownerId" = coalesce(${ownerId}, "ownerId")
    GROUP BY local.day`;
  const reads = await db.$queryRaw<Pick<DayActivity, "day" | "served" | "empty">[]>`
    SELECT to_char(day, 'YYYY-MM-DD') AS day, count(*) FILTER (WHERE served > 0)::int AS served, count(*) FILTER (WHERE served = 0)::int AS empty
    FROM trace, LATERAL (SELECT ${day} AS day) AS local WHERE ${recent} AND ${RECALL_OR_BRIEF}
      AND ${ofVisibleAgentsSql(actor)}
    GROUP BY local.day`;

  return Array.from({ length: days }, (_, index) => {
    const quiet = {
      day: isoDay(addDays(today, index + 1 - days)),
      stored: 0,
      proposed: 0,
      turnedAway: 0,
      served: 0,
      empty: 0,
    };
    const onThatDay = (row: { day: string }): boolean => row.day === quiet.day;
    return { ...quiet, ...writes.find(onThatDay), ...reads.find(onThatDay) };
  });
}
