import { log } from "@memwarden/log";
import pg from "pg";

/** A pool that survives losing its connections: Node treats an unheard `error` event as fatal. */
export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  pool.on("error", (err) => log.warn({ err }, "idle database connection lost"));
  // A connection in use also reports the error to its query, which is where it gets handled.
  pool.on("connect", (connection) => connection.on("error", () => {}));
  return pool;
}

/** For work that needs one session throughout. */
export async function withConnection<T>(
  pool: pg.Pool,
  work: (connection: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const connection = await pool.connect();
  return work(connection).finally(() => connection.release());
}
