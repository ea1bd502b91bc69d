import type { AnyContext } from "../context";
import { misshelvedChunks } from "../documents/sync-index";
import { INDEX_SOURCES, indexedIds, misplacedIn, missingIn, vectorlessIn } from "./index-faults";
import { countMiscountedShelves } from "./recount-shelves";
import { stretchesOf } from "./stretches";

// Both read in stretches, so that requests get in between, and change nothing.

export async function inspectKeywordIndex(
  context: AnyContext,
): Promise<{ missing: number; misplaced: number; miscounted: number }> {
  const { teamId } = context.actor;
  let [missing, misplaced] = [(await misshelvedChunks(context)).length, 0];
  for (const source of Object.values(INDEX_SOURCES)) {
    for await (const stretch of stretchesOf(context, source.ids(teamId)))
      missing += (await missingIn(context, source, stretch)).length;
  }
  for await (const stretch of stretchesOf(context, indexedIds(teamId)))
    misplaced += (await misplacedIn(context, stretch)).length;
  return { missing, misplaced, miscounted: await countMiscountedShelves(context) };
}

export async function countVectorless(context: AnyContext): Promise<number> {
  let count = 0;
  for await (const stretch of stretchesOf(context, indexedIds(context.actor.teamId)))
    count += (await vectorlessIn(context, stretch)).length;
  return count;
}
