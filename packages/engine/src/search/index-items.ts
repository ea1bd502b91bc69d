import type { Db } from "@memwarden/db";
import { termsOf } from "@memwarden/language/text/terms";
import type { Scope } from "../access/scope";

export interface IndexItem extends Scope {
  itemId: string;
  audience: string;
  text: string;
}

/** Adds items to the keyword index, with their shelves' statistics, in one statement. */
export async function indexItems(db: Db, teamId: string, items: IndexItem[]): Promise<void> {
  if (items.length === 0) return;
  const rows = items.map(({ text, project, subject, ...item }) => {
    const terms = termsOf(text);
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    return {
      ...item,
      project: project ?? "",
      subject: subject ?? "",
      length: terms.length,
      terms: [...counts.keys()],
      frequencies: [...counts.values()],
    };
  });

  await db.$executeRaw`
    WITH item AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS item(
        "itemId" text, audience text, project text, subject text, length int, terms text[], frequencies int[])
    ), shelved AS (
      INSERT INTO shelf ("teamId", audience, project, subject, entries, length)
      SELECT ${teamId}, audience, project, subject, count(*), sum(length)
      FROM item GROUP BY audience, project, subject ORDER BY audience, project, subject
      ON CONFLICT (audience, subject, project)
      DO UPDATE SET entries = shelf.entries + excluded.entries, length = shelf.length + excluded.length
      RETURNING id, audience, project, subject
    ), entry AS (
      INSERT INTO search_entry ("shelfId", "itemId", terms, length)
      SELECT shelved.id, "itemId", terms, length
      FROM item JOIN shelved USING (audience, project, subject) ORDER BY "itemId"
      RETURNING id, "shelfId", "itemId"
    ), posted AS (
      INSERT INTO posting ("shelfId", term, "entryId", frequency, length)
      SELECT "shelfId", term, entry.id, frequency, length
      FROM entry JOIN item USING ("itemId"), unnest(terms, frequencies) AS counted(term, frequency)
      RETURNING "shelfId", term
    )
    INSERT INTO shelf_term ("shelfId", term, entries)
    SELECT "shelfId", term, count(*) FROM posted GROUP BY "shelfId", term
    ON CONFLICT ("shelfId", term) DO UPDATE SET entries = shelf_term.entries + excluded.entries`;
}

/** Removes items, and every term that only they contained. */
export async function unindexItems(db: Db, itemIds: string[]): Promise<void> {
  if (itemIds.length === 0) return;
  // The shelves come first here as in `indexItems`, so their rows serve as locks on their terms.
  await db.$executeRaw`
    UPDATE shelf SET entries = shelf.entries - gone.entries, length = shelf.length - gone.length
    FROM (
      SELECT "shelfId", count(*) AS entries, sum(length) AS length
      FROM search_entry WHERE "itemId" = ANY(${itemIds}) GROUP BY "shelfId"
    ) AS gone
    WHERE shelf.id = gone."shelfId"`;
  await db.$executeRaw`
    WITH gone AS (
      DELETE FROM search_entry WHERE "itemId" = ANY(${itemIds}) RETURNING id, "shelfId", terms
    ), unposted AS (
      DELETE FROM posting p USING gone, unnest(gone.terms) AS said(term)
      WHERE (p."shelfId", p.term, p."entryId") = (gone."shelfId", said.term, gone.id)
      RETURNING p."shelfId", p.term
    ), lost AS (
      SELECT "shelfId", term, count(*) AS entries FROM unposted GROUP BY "shelfId", term
    ), emptied AS (
      DELETE FROM shelf_term t USING lost
      WHERE (t."shelfId", t.term) = (lost."shelfId", lost.term) AND t.entries <= lost.entries
    )
    UPDATE shelf_term t SET entries = t.entries - lost.entries FROM lost
    WHERE (t."shelfId", t.term) = (lost."shelfId", lost.term) AND t.entries > lost.entries`;
}
