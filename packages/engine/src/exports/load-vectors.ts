import type { Db } from "@memwarden/db";
import { grouped } from "@memwarden/formats/grouped";
import type { VectorSpace } from "@memwarden/formats/portable/archive";
import { digestOf } from "../ids";

const AT_ONCE = 2_000;
/** pgvector's binary form is a header, then big-endian floats. */
const HEADER = 4;

interface StoredRow {
  itemId: string;
  passage: string;
  model: string;
  size: number;
  bytes: Uint8Array;
}

/** The vectors of these items, by model. Those that are not made yet are left out. */
export async function loadVectors(
  db: Db,
  itemIds: string[],
  portableId: (id: string) => string,
): Promise<VectorSpace[]> {
  const rows: StoredRow[] = [];
  for (let at = 0; at < itemIds.length; at += AT_ONCE) {
    const some = await db.$queryRaw<StoredRow[]>`
      SELECT "itemId", passage, model, size, vector_send(vector) AS bytes FROM search_entry s, LATERAL (
        SELECT * FROM embedding WHERE "entryId" = s.id OFFSET 0) AS e
      WHERE "itemId" = ANY(${itemIds.slice(at, at + AT_ONCE)}) AND size > 0`;
    rows.push(...some.map((row) => ({ ...row, itemId: portableId(row.itemId) })));
  }
  rows.sort((first, second) => (first.itemId < second.itemId ? -1 : 1));
  return [...grouped(rows, ({ model, size }) => `${size} ${model}`).values()].flatMap(spaceOf);
}

function spaceOf(rows: StoredRow[]): VectorSpace | [] {
  if (!rows[0]) return [];
  const { model, size } = rows[0];
  const vectors = new Float32Array(rows.length * size);
  for (const [index, { bytes }] of rows.entries()) {
    const view = new DataView(bytes.buffer, bytes.byteOffset + HEADER);
    for (let at = 0; at < size; at++) vectors[index * size + at] = view.getFloat32(at * 4);
  }
  return {
    model,
    size,
    vectors,
    items: rows.map((row) => ({ id: row.itemId, digest: digestOf(row.passage) })),
  };
}
