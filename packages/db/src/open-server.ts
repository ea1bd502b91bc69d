import pg from "pg";
import { createPool } from "./create-pool";
import { createDatabase, type Database } from "./database";

/** The timeout is set here because on the pool it would also cut short the wait for a free connection. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: 10_000 });
  }
}

/** Every connection shares this advisory lock, and a restore has it alone. */
const IN_USE = 72_707_370;
/** A server that has just ended may have connections for a moment. */
const ALONE = `SET lock_timeout = '2s'; SELECT pg_advisory_lock(${IN_USE}); RESET lock_timeout`;
const LOCK_NOT_AVAILABLE = "55P03";

export async function openServer(url: string, backupDir?: string): Promise<Database> {
  return createDatabase("server", await connectToServer(url), { backupDir });
}

/** One connection, which no other Memwarden process has beside it. One that starts meanwhile waits. */
export function connectAlone(url: string): Promise<pg.Pool> {
  return connectToServer(url, ALONE, { max: 1, idleTimeoutMillis: 0 });
}

/** A pool on a server that has been checked, and not migrated. */
export async function connectToServer(
  url: string,
  lock = `SELECT pg_advisory_lock_shared(${IN_USE})`,
  config: pg.PoolConfig = {},
): Promise<pg.Pool> {
  const address = describeAddress(url);
  const pool = createPool({
    ...config,
    connectionString: url,
    Client: ImpatientClient,
    keepAlive: true,
    // Prisma sends times without an offset, so any other zone would shift them.
    // Compiling a query takes far longer than any of ours runs.
    onConnect: (connection) => connection.query(`SET TIME ZONE 'UTC'; SET jit = off; ${lock}`),
  });
  try {
    await checkServer(pool, address);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return pool;
}

/** Host and database name only: the rest of the URL may hold a password. */
function describeAddress(url: string): string {
  const parsed = /^postgres(ql)?:\/\//.test(url) ? URL.parse(url) : null;
  // An unescaped "/", "?" or "#" in a password pushes the rest of it past the host.
  if (!parsed || `${parsed.pathname}${parsed.hash}`.includes("@") || /^\?[^=]*@/.test(parsed.search)) {
    throw new Error(
      "DATABASE_URL is not a PostgreSQL URL. Write it as postgresql://user:password@host:5432/database, " +
        "with special characters in the password percent-encoded.",
    );
  }
  return parsed.host + parsed.pathname;
}

async function checkServer(pool: pg.Pool, address: string): Promise<void> {
  const pgvector = await pool
    .query("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'")
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code === LOCK_NOT_AVAILABLE)
        throw new Error(
          `The database at ${address} is in use by another Memwarden process. Stop every server on it, ` +
            "then try again. Nothing was changed.",
        );
      throw new Error(
        `Cannot connect to PostgreSQL at ${address}: ${error.message || error.code}. Check that the server is ` +
          "running and that DATABASE_URL is right, or unset it to use the embedded database.",
      );
    });
  if (pgvector.rowCount === 0) {
    throw new Error(
      `PostgreSQL at ${address} lacks the pgvector extension. Install it on that server ` +
        "(https://github.com/pgvector/pgvector), or unset DATABASE_URL to use the embedded database.",
    );
  }
}
