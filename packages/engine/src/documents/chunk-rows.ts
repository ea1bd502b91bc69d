import type { Db } from "@memwarden/db";
import { newId } from "../ids";
import type { ReadChunk } from "./reader/read-file";

const ROWS_AT_ONCE = 200;

export async function storeChunks(db: Db, documentId: string, chunks: ReadChunk[]): Promise<void> {
  // Two uploads of one document then meet the same rows in the same order, and cannot deadlock.
  for (let at = 0; at < chunks.length; at += ROWS_AT_ONCE) {
    const rows = chunks
      .slice(at, at + ROWS_AT_ONCE)
      .map((chunk) => ({ ...chunk, documentId, id: newId("chk") }));
    await db.$executeRaw`
      INSERT INTO document_chunk SELECT * FROM jsonb_populate_recordset(NULL::document_chunk, ${JSON.stringify(rows)}::jsonb)
      ORDER BY digest ON CONFLICT ("documentId", digest) DO NOTHING`;
  }
}

export async function placeChunks(
  db: Db,
  { id, documentId }: { id: string; documentId: string },
  chunks: ReadChunk[],
): Promise<void> {
  const places = chunks.map(({ digest, page }, position) => ({ digest, page, position }));
  await db.$executeRaw`
    INSERT INTO chunk_place ("versionId", position, page, "chunkId")
    SELECT ${id}, position, page, (SELECT id FROM document_chunk WHERE "documentId" = ${documentId} AND digest = place.digest)
    FROM jsonb_to_recordset(${JSON.stringify(places)}::jsonb) AS place(digest text, page int, position int)`;
}

export async function digestsIn(db: Db, versionId: string | undefined): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ digest: string }[]>`
    SELECT (SELECT digest FROM document_chunk WHERE id = "chunkId") FROM chunk_place WHERE "versionId" = ${versionId ?? ""}`;
  return new Set(rows.map((row) => row.digest));
}
