import { Prisma } from "@memwarden/db";
import type { AnyContext } from "../context";
import { lockMemory } from "../memories/ledger";
import { breathe } from "./in-batches";

/** Recounting more entries than this would keep requests waiting. */
const RECOUNTED = 2_000;
/** Of a larger shelf, so many entries are checked in each run. */
const SAMPLED = 100;

/** Whether the entries, postings and statistics of the shelf `s` disagree. */
const isMiscountedSql = Prisma.sql`
  CASE WHEN entries <= ${RECOUNTED} THEN (
    SELECT count(*) <> s.entries OR coalesce(sum(length), 0) <> s.length
      OR coalesce(sum(cardinality(terms)), 0) <> ANY(ARRAY[
        (SELECT count(*) FROM posting WHERE "shelfId" = s.id),
        (SELECT coalesce(sum(entries), 0) FROM shelf_term WHERE "shelfId" = s.id)])
    FROM search_entry WHERE "shelfId" = s.id
  ) ELSE entries <> (SELECT count(*) FROM search_entry WHERE "shelfId" = s.id) OR EXISTS (
    SELECT FROM (
      SELECT id, terms FROM search_entry
      WHERE id >= (SELECT (random() * max(id))::int FROM search_entry) AND "shelfId" = s.id ORDER BY id LIMIT ${SAMPLED}
    ) AS e, unnest(e.terms) AS said(term)
    WHERE (SELECT true FROM posting WHERE "shelfId" = s.id AND term = said.term AND "entryId" = e.id) IS NULL
      OR (SELECT true FROM shelf_term WHERE "shelfId" = s.id AND term = said.term) IS NULL
  ) END`;

/** Drops the team's miscounted shelves, for them to be filled again. */
export async function dropMiscountedShelves(context: AnyContext): Promise<void> {
  for await (const ids of shelfGroupsOf(context)) {
    await lockMemory(
      context,
      ({ db }) => db.$executeRaw`DELETE FROM shelf s WHERE id = ANY(${ids}) AND ${isMiscountedSql}`,
    );
  }
}

export async function countMiscountedShelves(context: AnyContext): Promise<number> {
  let total = 0;
  for await (const ids of shelfGroupsOf(context)) {
    const [{ count }] = await context.db.$queryRaw<[{ count: number }]>`
      SELECT count(*)::int FROM shelf s WHERE id = ANY(${ids}) AND ${isMiscountedSql}`;
    total += count;
  }
  return total;
}

async function* shelfGroupsOf(context: AnyContext): AsyncGenerator<number[]> {
  const groups = await context.db.$queryRaw<{ ids: number[] }[]>`
    SELECT array_agg(id) AS ids FROM (
      SELECT id, sum(least(entries, ${RECOUNTED})) OVER (ORDER BY id) AS running FROM shelf WHERE "teamId" = ${context.actor.teamId}
    ) AS shelf GROUP BY running / ${RECOUNTED}`;
  for (const { ids } of groups) {
    yield ids;
    await breathe(context);
  }
}
