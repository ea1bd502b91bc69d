import type { AnyContext } from "../context";
import { misshelvedChunks, shelveInSteps } from "../documents/sync-index";
import { lockMemory } from "../memories/ledger";
import { indexItems, unindexItems } from "../search/index-items";
import { INDEX_SOURCES, indexedIds, misplacedIn, missingIn, type Source, vectorlessIn } from "./index-faults";
import { dropMiscountedShelves } from "./recount-shelves";
import { type Stretch, stretchesOf } from "./stretches";

const AT_ONCE = 500;

/**
 * The index commits with what it indexes, so this finds nothing unless the database was restored
 * in part or changed by hand, or a server died over a long document. It drops what is wrong, then indexes what is missing.
 */
export async function repairIndex(context: AnyContext): Promise<number> {
  const { teamId } = context.actor;
  await dropMiscountedShelves(context);

  let [dropped, added] = [0, 0];
  for await (const stretch of stretchesOf(context, indexedIds(teamId), AT_ONCE))
    dropped += await lockMemory(context, (context) => dropWrong(context, stretch));
  for (const source of Object.values(INDEX_SOURCES)) {
    for await (const stretch of stretchesOf(context, source.ids(teamId), AT_ONCE))
      added += await lockMemory(context, (context) => addMissing(context, source, stretch));
  }

  const chunkIds = await misshelvedChunks(context);
  await shelveInSteps(context, chunkIds);
  return Math.max(dropped, added) + chunkIds.length;
}

async function dropWrong(context: AnyContext, stretch: Stretch): Promise<number> {
  const ids = new Set([...(await misplacedIn(context, stretch)), ...(await vectorlessIn(context, stretch))]);
  await unindexItems(context.db, [...ids]);
  return ids.size;
}

async function addMissing(context: AnyContext, source: Source, stretch: Stretch): Promise<number> {
  const { db, actor } = context;
  const ids = await missingIn(context, source, stretch);
  if (ids.length > 0) await indexItems(db, actor.teamId, await source.items(db, ids));
  return ids.length;
}
