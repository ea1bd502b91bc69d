import type { Db } from "@memwarden/db";
import { isWord, termsOf } from "@memwarden/language/text/terms";
import { audience } from "./shelves";

/** For each term, the newest of its memories that are read. */
const MAX_ENTRIES = 2_000;

interface Lookup {
  words: string[];
  storeIds: string[];
  project: string | null;
  subject: string | null;
}

/** The active memories that have a term of any of the words. Whether they mean it is for the caller to read. */
export async function memoriesContaining(
  db: Db,
  { words, storeIds, project, subject }: Lookup,
): Promise<{ id: string; text: string }[]> {
  const terms = words.map(termsOf).flatMap((parts) => (parts.some(isWord) ? parts.filter(isWord) : parts));
  if (terms.length === 0) return [];
  return db.$queryRaw`
    SELECT m.id, (SELECT text FROM memory_version WHERE id = m."versionId")
    FROM (
      SELECT DISTINCT p."entryId" FROM shelf s, unnest(${[...new Set(terms)]}::text[]) AS wanted(term), LATERAL (
        SELECT "entryId" FROM posting WHERE "shelfId" = s.id AND term = wanted.term
        ORDER BY "entryId" DESC LIMIT ${MAX_ENTRIES}
      ) AS p
      WHERE s.audience = ANY(${storeIds.map(audience.store)}) AND s.subject = ${subject ?? ""}
        AND s.project = ${project ?? ""}
    ) AS hit, LATERAL (
      SELECT id, "versionId" FROM memory WHERE id = (SELECT "itemId" FROM search_entry WHERE id = hit."entryId") OFFSET 0
    ) AS m
    ORDER BY m.id`;
}
