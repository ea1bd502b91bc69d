import type { System } from "../context";

/** Whether the HNSW index exists. Without it a large shelf is still searched, but slowly. */
export async function hasGraph({ db }: System): Promise<boolean> {
  const [{ exists }] = await db.$queryRaw<[{ exists: boolean }]>`
    SELECT to_regclass('embedding_graph') IS NOT NULL AS exists`;
  return exists;
}

/** As its migration made it. Writes wait while it is built. */
export async function restoreGraph(system: System): Promise<void> {
  if (await hasGraph(system)) return;
  await system.db.$executeRaw`
    CREATE INDEX IF NOT EXISTS embedding_graph ON embedding USING hnsw (signature bit_hamming_ops) WHERE "isLinked"`;
}
