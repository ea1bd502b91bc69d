import { log } from "@memwarden/log";
import type pg from "pg";
import { isDatabaseUnavailable } from "../is-database-unavailable";
import { watchLoad } from "./load";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
// relpages is a table's size, in pages, when it was last analysed or vacuumed.
const TABLES = `SELECT oid::regclass::text AS name, (pg_relation_size(oid) / 8192)::int AS pages, relpages
  FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`;
/** Reads only the pages that have changed, so that scans of an index need not visit the table. */
const LIGHT_VACUUM = "VACUUM (INDEX_CLEANUP OFF, TRUNCATE OFF, PROCESS_TOAST OFF)";
const NEW_PAGES = 128;
/** Cleaning its HNSW index would hold the connection for minutes. `renewGraph` does that at a start. */
const VECTORS = "embedding";

type Table = { name: string; pages: number; relpages: number };

/**
 * Does the work of the background processes that PGlite lacks, and returns the function that stops it.
 * Going through the pool puts each statement between transactions, never inside one.
 */
export function scheduleMaintenance(pool: pg.Pool, isBeingCopied = () => false): () => void {
  const load = watchLoad(pool);
  const analysedAt = new Map<string, number>();
  const tables = async (): Promise<Table[]> => (await pool.query<Table>(TABLES)).rows;

  async function tendGrownTables(): Promise<void> {
    for (const { name, pages, relpages } of await tables()) {
      const analysed = analysedAt.get(name) ?? relpages;
      const isOutgrown = pages > analysed * 1.5 + 4;
      analysedAt.set(name, isOutgrown ? pages : analysed);
      if (isOutgrown) await pool.query(`ANALYZE ${name}`);
      if (pages > relpages + NEW_PAGES && name !== VECTORS) await pool.query(`${LIGHT_VACUUM} ${name}`);
    }
  }

  async function checkpoint(): Promise<void> {
    await load.lull(Date.now() + 2 * MINUTE);
    if (!isBeingCopied()) await pool.query("CHECKPOINT");
  }

  async function vacuum(): Promise<void> {
    const deadline = Date.now() + 120 * MINUTE;
    for (const { name } of await tables()) {
      await load.lull(deadline);
      await pool.query(`VACUUM (ANALYZE, INDEX_CLEANUP ${name === VECTORS ? "OFF" : "AUTO"}) ${name}`);
    }
  }

  const timers = [every(2 * SECOND, tendGrownTables), every(MINUTE, checkpoint), every(15 * MINUTE, vacuum)];
  return () => timers.forEach(clearInterval);
}

function every(interval: number, task: () => Promise<unknown>): NodeJS.Timeout {
  let running = false;
  return setInterval(async () => {
    if (running) return;
    running = true;
    await task().catch((error: Error) => {
      if (!isDatabaseUnavailable(error)) log.warn({ err: error }, "database maintenance failed");
    });
    running = false;
  }, interval).unref();
}
