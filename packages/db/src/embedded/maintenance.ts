import type pg from "pg";
import { isDatabaseUnavailable } from "../is-database-unavailable";

const SECOND = 1000;
const TABLES = `SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`;
// relpages is a table's size, in pages, when it was last analysed.
const GROWN_TABLES = `${TABLES} AND pg_relation_size(oid) / 8192 > relpages * 1.5 + 4`;

/**
 * Does the work of the background processes that PGlite lacks, and returns the function that stops it.
 * Going through the pool puts each statement between transactions, never inside one.
 */
export function scheduleMaintenance(pool: pg.Pool): () => void {
  async function forEachTable(command: string, tables: string): Promise<void> {
    const { rows } = await pool.query<{ name: string }>(tables);
    // One table at a time, so that requests get a turn in between.
    for (const { name } of rows) await pool.query(`${command} ${name}`);
  }

  function every(interval: number, task: () => Promise<unknown>): NodeJS.Timeout {
    let running = false;
    return setInterval(async () => {
      if (running) return;
      running = true;
      await task().catch((error: Error) => {
        if (!isDatabaseUnavailable(error)) console.warn(`Database maintenance failed: ${error.message}`);
      });
      running = false;
    }, interval).unref();
  }

  const timers = [
    every(2 * SECOND, () => forEachTable("ANALYZE", GROWN_TABLES)),
    every(60 * SECOND, () => pool.query("CHECKPOINT")),
    every(900 * SECOND, () => forEachTable("VACUUM ANALYZE", TABLES)),
  ];
  return () => timers.forEach(clearInterval);
}
