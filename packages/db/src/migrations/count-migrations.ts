import { join } from "node:path";
import type pg from "pg";
import { createPool } from "../create-pool";
import { lockDirectory } from "../embedded/lock-directory";
import { createPglitePool } from "../embedded/pglite-pool";
import { startPglite } from "../embedded/start-pglite";
import { readMigrations } from "./read-migrations";

/** How many of this version's migrations a database has, and lacks. Unlike opening it, this applies none. */
export async function countMigrations(
  place: { url: string } | { dataDir: string },
): Promise<{ applied: number; due: number }> {
  const names =
    "url" in place
      ? await historyOf(createPool({ connectionString: place.url, connectionTimeoutMillis: 10_000 }))
      : await embeddedHistory(place.dataDir);
  const known = readMigrations();
  const applied = known.filter(({ name }) => names.includes(name)).length;
  return { applied, due: known.length - applied };
}

async function embeddedHistory(folder: string): Promise<string[]> {
  const unlock = lockDirectory(folder);
  try {
    const pglite = await startPglite({ dataDir: join(/* turbopackIgnore: true */ folder, "pgdata") });
    return await historyOf(createPglitePool(pglite)).finally(() => pglite.close());
  } finally {
    unlock();
  }
}

async function historyOf(pool: pg.Pool): Promise<string[]> {
  try {
    const tables = await pool.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
    if (tables.rowCount === 0) return [];
    const { rows } = await pool.query("SELECT migration_name FROM _prisma_migrations");
    return rows.map((row) => row.migration_name);
  } finally {
    await pool.end();
  }
}
