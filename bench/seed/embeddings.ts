import type { Db } from "../../packages/db/src";
import { storeVectors } from "../../packages/engine/src/embeddings/store-vectors";
import type { KeptVectors } from "../lib/kept-vectors";
import { inBulk, withRoom } from "./in-bulk";

const AT_ONCE = 500;

/** Empties the embedding queue, recording `model` with each vector. The HNSW index is built once, afterwards. */
export async function seedVectors(db: Db, vectors: KeptVectors, model: string): Promise<void> {
  const waiting = await db.$queryRaw<{ entryId: number; passage: string }[]>`
    SELECT "entryId", passage FROM embedding WHERE model <> ${model} ORDER BY "entryId"`;
  if (waiting.length === 0) return;
  console.log(`Storing ${waiting.length} vectors. The model makes those that are not kept yet…`);
  const made = await vectors.of(waiting.map(({ passage }) => passage));
  const rows = waiting.map(({ entryId }, index) => ({ entryId, vector: made[index] as Float32Array }));

  // One transaction, so that a run which is cut short leaves the kept database its indexes.
  await withRoom(db, (db) =>
    inBulk(db, ["embedding"], async () => {
      for (let from = 0; from < rows.length; from += AT_ONCE)
        await storeVectors(db, model, rows.slice(from, from + AT_ONCE));
    }),
  );
  await db.$executeRaw`VACUUM ANALYZE embedding`;
}
