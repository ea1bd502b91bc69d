import { Prisma } from "@memwarden/db";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import type { Context } from "../context";
import { addDays } from "../time";
import { FADED_STRENGTH } from "./strength";
import { type LiveMemories, liveStrengths } from "./strength-sql";

export const FADING_HORIZON_DAYS = 30;
const BAND_FLOORS = { strong: 0.75, fair: 0.5, weak: FADED_STRENGTH, faded: 0 };

/** Whether a row of `liveStrengths` stands in each band. */
export const IN_BAND: Record<keyof typeof BAND_FLOORS, Prisma.Sql> = {
  strong: Prisma.sql`strength >= ${BAND_FLOORS.strong}`,
  fair: Prisma.sql`strength >= ${BAND_FLOORS.fair} AND strength < ${BAND_FLOORS.strong}`,
  weak: Prisma.sql`strength >= ${BAND_FLOORS.weak} AND strength < ${BAND_FLOORS.fair}`,
  faded: Prisma.sql`strength < ${BAND_FLOORS.weak}`,
};

/** When a row of `liveStrengths` fades or expires. */
export const ENDS = Prisma.sql`least("fadesAt", "expiresAt")`;

export function endsSoon(now: Date): Prisma.Sql {
  // As a range, so that the time is worked out once.
  return Prisma.sql`tsrange(${now}::timestamp, ${addDays(now, FADING_HORIZON_DAYS)}::timestamp, '(]') @> ${ENDS}`;
}

/** How many live memories of a kind stand in each band of strength. */
export interface KindSpread extends Record<keyof typeof BAND_FLOORS, number> {
  kind: string;
  /** How many will fade or expire within the horizon. */
  fadingSoon: number;
}

export interface StrengthSpread {
  kinds: KindSpread[];
  floors: typeof BAND_FLOORS;
  horizonDays: number;
}

export async function strengthSpread(
  context: Context,
  preview: Pick<LiveMemories, "kind" | "halfLifeDays"> = {},
): Promise<StrengthSpread> {
  requirePerson(context, "read");
  const now = context.now();
  const storeIds = (await reachableStores(context)).map((store) => store.id);
  const { strong, fair, weak, faded } = IN_BAND;
  const kinds = await context.db.$queryRaw<KindSpread[]>`
    SELECT kind,
      count(*) FILTER (WHERE ${strong})::int AS strong,
      count(*) FILTER (WHERE ${fair})::int AS fair,
      count(*) FILTER (WHERE ${weak})::int AS weak,
      count(*) FILTER (WHERE ${faded})::int AS faded,
      count(*) FILTER (WHERE soon)::int AS "fadingSoon"
    FROM (
      SELECT kind, strength, ${endsSoon(now)} AS soon
      FROM ${liveStrengths({ storeIds, now, ...preview })} AS live WHERE layer = 'long_term' OFFSET 0
    ) AS measured
    GROUP BY kind ORDER BY count(*) DESC, kind`;
  return { kinds, floors: BAND_FLOORS, horizonDays: FADING_HORIZON_DAYS };
}

/** How many live memories the person may see, and how many of the long-term ones will fade or expire within the horizon. */
export async function countLive(context: Context): Promise<{ live: number; fadingSoon: number }> {
  const now = context.now();
  const storeIds = (await reachableStores(context)).map((store) => store.id);
  const [counts] = await context.db.$queryRaw<[{ live: number; fadingSoon: number }]>`
    SELECT count(*)::int AS live, count(*) FILTER (WHERE layer = 'long_term' AND ${endsSoon(now)})::int AS "fadingSoon"
    FROM ${liveStrengths({ storeIds, now })} AS live`;
  return counts;
}
