import type pg from "pg";
import { createPglitePool, hasCrashed } from "./pglite-pool";
import { releaseFiles, startPglite } from "./start-pglite";

/** Opens a cluster as it is, with no migration and no maintenance, for the length of `work`. */
export async function withPglite<T>(dataDir: string, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const pglite = await startPglite({ dataDir }).catch((cause: Error) => {
    throw new Error(`PostgreSQL cannot start on the files in ${dataDir} (${cause.message})`, { cause });
  });
  const pool = createPglitePool(pglite);
  try {
    return await work(pool);
  } finally {
    await pool.end();
    if (hasCrashed(pglite)) releaseFiles(pglite);
    else await pglite.close();
  }
}
