import { Prisma } from "@memwarden/db";
import { storesInCareOf, visibleAgents, visibleStores } from "../access/visibility";
import type { PersonContext } from "../context";
import { allOf } from "../page-sql";
import { type KeywordHit, keywordSearch, loadShelvesWhere } from "./keyword-search";
import { audience } from "./shelves";
import { weighTerms } from "./weigh-terms";

const AUDIENCES = { memories: ["store", "past", "pending"], turns: ["turns"] };

/** A search across every scope and store of the team, as far as the person may see them. */
export async function searchTeam(
  context: PersonContext,
  { terms: all, of, limit }: { terms: string[]; of: keyof typeof AUDIENCES; limit: number },
): Promise<KeywordHit[]> {
  const { db, actor } = context;
  const terms = [...new Set(all)];
  const ofTeam = Prisma.sql`"teamId" = ${actor.teamId} AND split_part(audience, ':', 1) = ANY(${AUDIENCES[of]})`;
  const shelves = await loadShelvesWhere(
    db,
    allOf(ofTeam, actor.role !== "lead" && (await visibleShelves(context))),
    terms,
  );
  const matching = shelves.filter((shelf) => Object.keys(shelf.terms).length > 0);
  return keywordSearch(db, { shelves: matching, weighing: weighTerms(terms, shelves), limit });
}

/** `visibleMemories` and `ofVisibleAgents`, as a choice of shelves. */
async function visibleShelves({ db, actor }: PersonContext): Promise<Prisma.Sql> {
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  const agents = idsOf(await db.agent.findMany({ where: visibleAgents(actor) }));
  const stores = idsOf(await db.store.findMany({ where: visibleStores(actor) }));
  const inCare = idsOf(
    await db.store.findMany({ where: { teamId: actor.teamId, ...storesInCareOf(actor) } }),
  );
  const audiences = [
    ...agents.map(audience.turns),
    ...stores.flatMap((store) => [
      audience.store(store),
      audience.past(store),
      ...[actor.id, ...agents].map((author) => audience.pending(store, author)),
    ]),
  ];
  const everyAuthor = inCare.map((store) => audience.pending(store, ""));
  return Prisma.sql`(audience = ANY(${audiences}::text[]) OR audience ^@ ANY(${everyAuthor}::text[]))`;
}
