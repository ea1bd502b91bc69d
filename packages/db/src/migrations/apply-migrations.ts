import { randomUUID } from "node:crypto";
import type pg from "pg";
import { type Migration, readMigrations } from "./read-migrations";

// Prisma Migrate's own lock key and table, so that the two can share a database.
const LOCK_KEY = 72_707_369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

type Applied = Pick<Migration, "name" | "checksum">;

export async function applyMigrations(pool: pg.Pool, migrations = readMigrations()): Promise<void> {
  const connection = await pool.connect();
  try {
    await connection.query("SELECT pg_advisory_lock($1)", [LOCK_KEY]);
    await connection.query(CREATE_HISTORY);
    const { rows: history } = await connection.query<Applied>(
      `SELECT migration_name AS name, checksum FROM _prisma_migrations
       WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
    );
    for (const applied of history) assertKnown(applied, migrations);
    for (const migration of migrations) {
      if (!history.some(({ name }) => name === migration.name)) await apply(connection, migration);
    }
  } finally {
    // Discarding the connection frees the lock and rolls back a failed migration.
    connection.release(true);
  }
}

function assertKnown({ name, checksum }: Applied, migrations: Migration[]): void {
  const known = migrations.find((migration) => migration.name === name);
  if (!known) {
    throw new Error(
      `The database has migration ${name}, which this version of Memwarden does not know. ` +
        "Nothing was changed. Upgrade Memwarden, or restore a backup made by this version.",
    );
  }
  if (known.checksum !== checksum) {
    throw new Error(
      `Migration ${name} was edited after this database applied it. Nothing was changed. ` +
        "Restore the file and put the edit in a new migration, or start from an empty database.",
    );
  }
}

async function apply(connection: pg.PoolClient, { name, sql, checksum }: Migration): Promise<void> {
  try {
    await connection.query("BEGIN");
    await connection.query(sql);
    await connection.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await connection.query("COMMIT");
  } catch (error) {
    const { message, hint = "" } = error as pg.DatabaseError;
    const remedy = /permission denied to create extension/.test(message)
      ? "Have a superuser run CREATE EXTENSION vector in this database."
      : hint;
    throw new Error(`Migration ${name} failed and was rolled back: ${message}. ${remedy}`.trim(), {
      cause: error,
    });
  }
}
