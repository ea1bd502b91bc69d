import type { PersonContext } from "../context";
import { type KeywordHit, keywordSearch } from "./keyword-search";
import { type ShelfStatistics, weighTerms } from "./weigh-terms";

const AUDIENCES = { memories: ["store", "past", "pending"], turns: ["turns"] };

/** A search across every store and scope of the team. It is for leads, who may see them all. */
export async function searchTeam(
  { db, actor }: PersonContext,
  { terms: all, of, limit }: { terms: string[]; of: keyof typeof AUDIENCES; limit: number },
): Promise<KeywordHit[]> {
  const terms = [...new Set(all)];
  const shelves = await db.$queryRaw<ShelfStatistics[]>`
    SELECT id, audience, entries, length, coalesce((
      SELECT jsonb_object_agg(term, t.entries) FROM shelf_term t WHERE "shelfId" = shelf.id AND term = ANY(${terms})
    ), '{}') AS terms
    FROM shelf WHERE "teamId" = ${actor.teamId} AND split_part(audience, ':', 1) = ANY(${AUDIENCES[of]})`;
  const matching = shelves.filter((shelf) => Object.keys(shelf.terms).length > 0);
  return keywordSearch(db, { shelves: matching, weighing: weighTerms(terms, shelves), limit });
}
