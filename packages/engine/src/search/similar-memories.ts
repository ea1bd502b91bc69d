import type { Db } from "@memwarden/db";
import { termsOf } from "@memwarden/language/text/terms";
import type { MemoryRecord } from "../memories/record";
import { audience } from "./shelves";

/** How many of the most similar memories a text is compared with. Reading each is a good part of a write's time. */
const SIMILAR = 6;
/** They are found through its rarest terms, until this many entries have been read. */
const POSTINGS = 200;

export interface Similar {
  /** The index of the memory that it resembles. */
  of: number;
  id: string;
  text: string;
  lastObservedAt: Date;
}

/** For each memory, the active ones of its scope that share most of its rare words, or its claim. One query for all. */
export function similarMemories(
  db: Db,
  memories: MemoryRecord[],
  storeIdsFor: (memory: MemoryRecord) => string[],
): Promise<Similar[]> {
  const wanted = memories.map((memory, of) => ({
    of,
    project: memory.project ?? "",
    subject: memory.subject ?? "",
    claimKey: memory.claimKey,
    storeIds: storeIdsFor(memory),
    audiences: storeIdsFor(memory).map(audience.store),
    terms: [...new Set(termsOf(memory.version.text))],
  }));
  // OFFSET 0 pins each join order, as in the keyword search.
  return db.$queryRaw<Similar[]>`
    SELECT w.of, m.id, m."lastObservedAt", (SELECT text FROM memory_version WHERE id = m."versionId")
    FROM jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
      AS w(of int, project text, subject text, "claimKey" text, "storeIds" text[], audiences text[], terms text[]),
    LATERAL (
      (SELECT id FROM memory WHERE "claimKey" = w."claimKey" AND status = 'active' AND "storeId" = ANY(w."storeIds")
        ORDER BY id DESC LIMIT ${SIMILAR})
      UNION
      (SELECT (SELECT "itemId" FROM search_entry WHERE id = p."entryId")
        FROM (
          SELECT s.id AS shelf, t.term, ln(1 + s.entries::float8 / t.entries) AS weight,
            sum(t.entries) OVER (PARTITION BY s.id ORDER BY t.entries, t.term) - t.entries AS rarer
          FROM shelf s, LATERAL (
            SELECT term, entries FROM shelf_term WHERE "shelfId" = s.id AND term = ANY(w.terms) OFFSET 0
          ) AS t
          WHERE s.audience = ANY(w.audiences) AND s.subject = w.subject AND s.project = w.project
        ) AS known, LATERAL (
          SELECT "entryId", length FROM posting WHERE "shelfId" = known.shelf AND term = known.term
          ORDER BY "entryId" DESC LIMIT ${POSTINGS}
        ) AS p
        WHERE rarer < ${POSTINGS}
        GROUP BY p."entryId" ORDER BY sum(weight) / sqrt(4 + max(p.length)) DESC, p."entryId" DESC LIMIT ${SIMILAR})
    ) AS near, LATERAL (SELECT id, "versionId", "lastObservedAt" FROM memory WHERE id = near.id OFFSET 0) AS m`;
}

/** The same among the memories of a batch, which no index holds yet. Each is compared with those before it. */
export function similarInBatch(memories: MemoryRecord[]): Similar[] {
  if (memories.length < 2) return [];
  const postings = new Map<string, MemoryRecord[]>();
  return memories.flatMap((memory, of) => {
    const scores = new Map<MemoryRecord, number>();
    for (const term of new Set([memory.claimKey ?? [], termsOf(memory.version.text)].flat())) {
      const key = JSON.stringify([memory.project, memory.subject, term]);
      const earlier = postings.get(key) ?? [];
      const weight = term === memory.claimKey ? of : Math.log(1 + of / earlier.length);
      for (const other of earlier.slice(-POSTINGS)) scores.set(other, (scores.get(other) ?? 0) + weight);
      earlier.push(memory);
      postings.set(key, earlier);
    }
    return [...scores]
      .map(([other, score]) => ({ other, score: score / Math.sqrt(20 + other.version.text.length) }))
      .reverse()
      .sort((first, second) => second.score - first.score)
      .slice(0, SIMILAR)
      .map(({ other }) => ({
        of,
        id: other.id,
        text: other.version.text,
        lastObservedAt: other.lastObservedAt,
      }));
  });
}
