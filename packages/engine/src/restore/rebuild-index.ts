import type { VectorSpace } from "@memwarden/formats/portable/archive";
import type { Tables } from "@memwarden/formats/portable/tables";
import type { PersonContext } from "../context";
import { chunkIndexItems } from "../documents/shelving";
import { storedVector } from "../embeddings/vectors";
import { digestOf } from "../ids";
import { indexItems, passageOf } from "../search/index-items";
import { INDEX_SOURCES } from "../upkeep/index-faults";

const AT_ONCE = 500;

/**
 * Indexes all that was restored, and answers with how many vectors it could keep. A vector is used only for the
 * very passage that it was made of. One of another model than the server's is in the queue by that fact.
 */
export async function rebuildIndex(
  { db, actor }: PersonContext,
  tables: Tables,
  spaces: VectorSpace[],
): Promise<number> {
  const vectors = new Map(
    spaces.flatMap(({ model, size, items, vectors }) =>
      items.map(({ digest }, at) => [
        digest,
        { model, vector: vectors.subarray(at * size, (at + 1) * size) },
      ]),
    ),
  );
  const sources = [
    [tables.memories, INDEX_SOURCES.memories.items],
    [tables.turns, INDEX_SOURCES.turns.items],
    [tables.log_entries, INDEX_SOURCES.logs.items],
    [tables.chunks, chunkIndexItems],
  ] as const;

  let kept = 0;
  for (const [rows, itemsOf] of sources) {
    for (let at = 0; at < rows.length; at += AT_ONCE) {
      const items = await itemsOf(
        db,
        rows.slice(at, at + AT_ONCE).map(({ id }) => id),
      );
      const known = items.map(passageOf).flatMap((passage) => {
        const made = vectors.get(digestOf(passage));
        return made ? { passage, model: made.model, ...storedVector(made.vector) } : [];
      });
      await indexItems(db, actor.teamId, items, known);
      kept += known.length;
    }
  }
  return kept;
}
