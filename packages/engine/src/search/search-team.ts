import { Prisma } from "@memwarden/db";
import type { PersonContext } from "../context";
import { type KeywordHit, keywordSearch, loadShelvesWhere } from "./keyword-search";
import { weighTerms } from "./weigh-terms";

const AUDIENCES = { memories: ["store", "past", "pending"], turns: ["turns"] };

/** A search across every store and scope of the team. It is for leads, who may see them all. */
export async function searchTeam(
  { db, actor }: PersonContext,
  { terms: all, of, limit }: { terms: string[]; of: keyof typeof AUDIENCES; limit: number },
): Promise<KeywordHit[]> {
  const terms = [...new Set(all)];
  const ofTeam = Prisma.sql`"teamId" = ${actor.teamId} AND split_part(audience, ':', 1) = ANY(${AUDIENCES[of]})`;
  const shelves = await loadShelvesWhere(db, ofTeam, terms);
  const matching = shelves.filter((shelf) => Object.keys(shelf.terms).length > 0);
  return keywordSearch(db, { shelves: matching, weighing: weighTerms(terms, shelves), limit });
}
