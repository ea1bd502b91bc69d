import type pg from "pg";
import { createPool, withConnection } from "../create-pool";
import { clustersIn } from "../embedded/clusters";
import { lockDirectory } from "../embedded/lock-directory";
import { withPglite } from "../embedded/with-pglite";
import type { Place } from "../place";
import { appliedMigrations } from "./history";
import { readMigrations } from "./read-migrations";

/** How many of this version's migrations a database has, and lacks. Unlike opening it, this applies none. */
export async function countMigrations(place: Place): Promise<{ applied: number; due: number }> {
  const history = await withPool(place, (pool) => withConnection(pool, appliedMigrations));
  const known = readMigrations();
  const applied = known.filter(({ name }) => history.some((one) => one.name === name)).length;
  return { applied, due: known.length - applied };
}

function withPool<T>(place: Place, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  if ("url" in place) {
    const pool = createPool({ connectionString: place.url, connectionTimeoutMillis: 10_000 });
    return work(pool).finally(() => pool.end());
  }
  const unlock = lockDirectory(place.dataDir);
  return withPglite(clustersIn(place.dataDir).present, work).finally(unlock);
}
