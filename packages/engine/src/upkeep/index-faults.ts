import { type Db, Prisma } from "@memwarden/db";
import type { AnyContext } from "../context";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import type { IndexItem } from "../search/index-items";
import { audienceSql, logIndexItems, memoryIndexItems, turnIndexItems } from "../search/shelves";
import type { Stretch } from "./stretches";

// How the indexes can differ from what they index. Upkeep repairs what these find, and `memwarden doctor` counts it.

export interface Source {
  /** The ids of the team's rows that belong in the index. */
  ids(teamId: string): Prisma.Sql;
  items(db: Db, ids: string[]): Promise<IndexItem[]>;
}

export const INDEX_SOURCES: Record<"memories" | "turns" | "logs", Source> = {
  memories: {
    ids: (teamId) =>
      Prisma.sql`SELECT id FROM memory m WHERE "teamId" = ${teamId} AND ${audienceSql} IS NOT NULL`,
    items: async (db, ids) => memoryIndexItems(await loadMemoriesInOrder(db, ids)),
  },
  turns: {
    ids: (teamId) =>
      Prisma.sql`SELECT id FROM turn WHERE (SELECT "teamId" FROM session WHERE id = "sessionId") = ${teamId}`,
    items: async (db, ids) =>
      (await db.turn.findMany({ where: { id: { in: ids } }, include: { session: true } })).flatMap((turn) =>
        turnIndexItems(turn.session, [turn]),
      ),
  },
  logs: {
    ids: (teamId) =>
      Prisma.sql`SELECT id FROM log_entry WHERE "agentId" IN (SELECT id FROM agent WHERE "teamId" = ${teamId})`,
    items: async (db, ids) => logIndexItems(await db.logEntry.findMany({ where: { id: { in: ids } } })),
  },
};

export function indexedIds(teamId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT "itemId" AS id FROM search_entry WHERE (SELECT "teamId" FROM shelf WHERE id = "shelfId") = ${teamId}`;
}

/** Entries whose item is gone, or belongs on another shelf. */
export function misplacedIn(context: AnyContext, stretch: Stretch): Promise<string[]> {
  return entriesWhere(
    context,
    stretch,
    Prisma.sql`s.audience IS DISTINCT FROM coalesce(
      (SELECT ${audienceSql} FROM memory m WHERE m.id = e."itemId"),
      (SELECT s.audience FROM turn WHERE id = e."itemId"),
      (SELECT s.audience FROM log_entry WHERE id = e."itemId"),
      (SELECT s.audience FROM document_chunk WHERE id = e."itemId"))`,
  );
}

/** Entries that have no vector on their shelf, and wait for none either. */
export function vectorlessIn(context: AnyContext, stretch: Stretch): Promise<string[]> {
  return entriesWhere(
    context,
    stretch,
    Prisma.sql`(
      SELECT "shelfId" = s.id AND (model = '' OR (vector IS NOT NULL AND signature IS NOT NULL))
      FROM embedding WHERE "entryId" = e.id) IS NOT TRUE`,
  );
}

/** Items that have no entry. */
export async function missingIn(
  { db, actor }: AnyContext,
  source: Source,
  { after, last }: Stretch,
): Promise<string[]> {
  const [{ ids }] = await db.$queryRaw<[{ ids: string[] }]>`
    SELECT ARRAY(
      SELECT id FROM (${source.ids(actor.teamId)}) AS item
      WHERE id > ${after} AND id <= ${last} AND (SELECT true FROM search_entry WHERE "itemId" = item.id) IS NULL
    ) AS ids`;
  return ids;
}

async function entriesWhere(
  { db, actor }: AnyContext,
  { after, last }: Stretch,
  condition: Prisma.Sql,
): Promise<string[]> {
  // OFFSET 0 keeps the planner from reading whole tables for one stretch.
  const [{ ids }] = await db.$queryRaw<[{ ids: string[] }]>`
    SELECT ARRAY(
      SELECT e."itemId" FROM search_entry e, LATERAL (SELECT * FROM shelf WHERE id = e."shelfId" OFFSET 0) AS s
      WHERE e."itemId" > ${after} AND e."itemId" <= ${last} AND s."teamId" = ${actor.teamId} AND ${condition}
    ) AS ids`;
  return ids;
}
