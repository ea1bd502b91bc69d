import { Prisma } from "@memwarden/db";
import { FADED_STRENGTH } from "./strength";

export interface LiveMemories {
  storeIds: string[];
  now: Date;
  kind?: string;
  /** Replaces the kind's own half-life, for a preview. */
  halfLifeDays?: number | null;
}

/**
 * A subquery of the live memories with their `strength` and `fadesAt`, for sorting and counting
 * in the database. It mirrors strength.ts, and a test holds the two together.
 */
export function liveStrengths({ storeIds, now, kind, halfLifeDays }: LiveMemories): Prisma.Sql {
  const halfLife =
    halfLifeDays === undefined ? Prisma.sql`k."halfLifeDays"` : Prisma.sql`${halfLifeDays}::float8`;
  // The cap of 1,000 halvings is there because PostgreSQL raises an error on underflow.
  return Prisma.sql`(
    SELECT m.id, m.kind, m.layer, m."useCount", m."expiresAt",
      CASE WHEN half_life IS NULL THEN m.confidence ELSE m.confidence
        * power(0.5, least(1000, greatest(0, date_part('epoch', ${now}::timestamp - age_start)) / 86400 / half_life))
      END AS strength,
      age_start + interval '1 day' * half_life * ln(greatest(1, m.confidence / ${FADED_STRENGTH}::float8)) / ln(2::float8)
        AS "fadesAt"
    FROM memory m JOIN kind k ON (k."teamId", k.name) = (m."teamId", m.kind),
      LATERAL (SELECT ${halfLife} AS half_life) AS policy,
      LATERAL (SELECT greatest(m."lastVerifiedAt",
        least(coalesce(m."lastUsedAt", m."lastVerifiedAt"), m."lastVerifiedAt" + interval '1 day' * half_life)
      ) AS age_start) AS age
    WHERE m."storeId" = ANY(${storeIds}) AND m.status = 'active' AND (m."expiresAt" IS NULL OR m."expiresAt" > ${now})
      ${kind ? Prisma.sql`AND m.kind = ${kind}` : Prisma.empty}
  )`;
}
