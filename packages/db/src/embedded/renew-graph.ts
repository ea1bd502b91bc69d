import type { PrismaClient } from "../generated/client";

/** A vector takes about 450 bytes of the index. At this many, two places in three are those of removed ones. */
const BLOATED_BYTES = 1_350;
const NEGLIGIBLE_BYTES = 1_000_000;

/** Rebuilds the HNSW index once most of it is dead. Call it before serving: it takes the connection meanwhile. */
export async function renewGraph(client: PrismaClient): Promise<void> {
  const [{ isBloated }] = await client.$queryRaw<[{ isBloated: boolean }]>`
    SELECT pg_relation_size(to_regclass('embedding_graph')) > ${NEGLIGIBLE_BYTES}::bigint + ${BLOATED_BYTES}::bigint * (
      SELECT coalesce(sum(entries), 0) FROM shelf) AS "isBloated"`;
  if (!isBloated) return;
  console.log("Rebuilding the vector index, which is mostly of removed entries. This happens rarely.");
  await client.$executeRaw`REINDEX TABLE embedding`;
}
