import { Prisma } from "@memwarden/db";
import { FADED_STRENGTH } from "./strength";

export interface LiveMemories {
  /** All of one team. */
  storeIds: string[];
  now: Date;
  kind?: string;
  /** Replaces the kind's own half-life, for a preview. */
  halfLifeDays?: number | null;
}

export function liveStrengths({ storeIds, now, kind, halfLifeDays }: LiveMemories): Prisma.Sql {
  const teamId = Prisma.sql`(SELECT "teamId" FROM store WHERE id = ${storeIds[0] ?? ""})`;
  const where = Prisma.sql`m."storeId" = ANY(${storeIds}) AND m.status = 'active' AND (m."expiresAt" IS NULL OR m."expiresAt" > ${now})
    ${kind ? Prisma.sql`AND m.kind = ${kind}` : Prisma.empty}`;
  return strengths({ teamId, where, now, halfLifeDays });
}

/** The strength of the outer query's `memory`, whatever its status. */
export function strengthSql(now: Date): Prisma.Sql {
  const one = strengths({ teamId: Prisma.sql`m."teamId"`, where: Prisma.sql`m.id = memory.id`, now });
  return Prisma.sql`(SELECT strength FROM ${one} AS one)`;
}

/**
 * A subquery of the memories `m` that meet the condition, with their `strength` and `fadesAt`, for sorting and counting
 * in the database. It mirrors strength.ts, and a test holds the two together.
 */
function strengths({
  teamId,
  where,
  now,
  halfLifeDays,
}: Pick<LiveMemories, "now" | "halfLifeDays"> & Record<"teamId" | "where", Prisma.Sql>): Prisma.Sql {
  const halfLife =
    halfLifeDays === undefined ? Prisma.sql`k."halfLifeDays"` : Prisma.sql`${halfLifeDays}::float8`;
  // A day as hours is added without the calendar, which is quicker.
  // The cap of 1,000 halvings is there because PostgreSQL raises an error on underflow.
  return Prisma.sql`(
    SELECT m.id, m."versionId", m.kind, m.layer, m."useCount", m."expiresAt", m."admittedAt", m."lastUsedAt", m."lastVerifiedAt",
      half_life IS NOT NULL AS fades,
      CASE WHEN half_life IS NULL THEN m.confidence ELSE m.confidence
        * power(0.5, least(1000, greatest(0, date_part('epoch', ${now}::timestamp - age_start)) / 86400 / half_life))
      END AS strength,
      age_start + interval '24 hours' * half_life * ln(greatest(1, m.confidence / ${FADED_STRENGTH}::float8)) / ln(2::float8)
        AS "fadesAt"
    FROM memory m JOIN kind k ON k.name = m.kind AND k."teamId" = ${teamId},
      LATERAL (SELECT ${halfLife} AS half_life) AS policy,
      LATERAL (SELECT greatest(m."lastVerifiedAt",
        least(coalesce(m."lastUsedAt", m."lastVerifiedAt"), m."lastVerifiedAt" + interval '24 hours' * half_life)
      ) AS age_start) AS age
    WHERE ${where}
  )`;
}
