import { randomUUID } from "node:crypto";
import type pg from "pg";
import { backUpBeforeMigration } from "../backup/before-migration";
import { CREATE_HISTORY, readHistory } from "./history";
import { type Migration, readMigrations } from "./read-migrations";

// Prisma Migrate's own lock key, so that the two can share a database.
const LOCK_KEY = 72_707_369;

/** With `backupDir`, a database that holds data is backed up there before its first new migration. */
export async function applyMigrations(
  pool: pg.Pool,
  migrations = readMigrations(),
  backupDir?: string,
): Promise<void> {
  const connection = await pool.connect();
  try {
    await connection.query("SELECT pg_advisory_lock($1)", [LOCK_KEY]);
    const history = await readHistory(connection, migrations);
    const due = migrations.filter((migration) => !history.some(({ name }) => name === migration.name));
    if (due[0] && history.length > 0 && backupDir) await backUpBeforeMigration(connection, due[0], backupDir);
    await connection.query(CREATE_HISTORY);
    for (const migration of due) {
      await connection.query("BEGIN");
      await runMigration(connection, migration, "COMMIT");
    }
  } finally {
    // Discarding the connection frees the lock and rolls back a failed migration.
    connection.release(true);
  }
}

/** Call it in a transaction. A commit can fail too, and is explained as the migration's failure. */
export async function runMigration(
  connection: pg.ClientBase,
  { name, sql, checksum }: Migration,
  // A table with deferred checks still due could not be altered by the next migration.
  ending = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED",
): Promise<void> {
  try {
    await connection.query(sql);
    await connection.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await connection.query(ending);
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
