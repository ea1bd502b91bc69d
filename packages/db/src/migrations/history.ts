import type pg from "pg";
import { type Migration, readMigrations } from "./read-migrations";

// Prisma Migrate's own table, so that the two can share a database.
export const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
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

/** The migrations that a database has. It only reads, and throws unless this version knows them all. */
export async function readHistory(
  connection: pg.ClientBase,
  migrations = readMigrations(),
): Promise<Applied[]> {
  const rows = await appliedMigrations(connection);
  for (const applied of rows) assertKnown(applied, migrations);
  return rows;
}

/** Whatever the history lists, though it be another program's. */
export async function appliedMigrations(connection: pg.ClientBase): Promise<Applied[]> {
  const tables = await connection.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (tables.rowCount === 0) return [];
  const { rows } = await connection.query<Applied>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY 1`,
  );
  return rows;
}

function assertKnown({ name, checksum }: Applied, migrations: Migration[]): void {
  const known = migrations.find((migration) => migration.name === name);
  if (!known) {
    throw new Error(
      `The database is from a newer version: it has migration ${name}, which this version of Memwarden does not know. ` +
        "Nothing was changed. Upgrade Memwarden, or restore a backup made by this version (on a server, into an empty database).",
    );
  }
  if (known.checksum !== checksum) {
    throw new Error(
      `Migration ${name} was edited after this database applied it. Nothing was changed. ` +
        "Restore the file and put the edit in a new migration, or start from an empty database.",
    );
  }
}
