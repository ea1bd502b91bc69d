import { isDeepStrictEqual } from "node:util";
import type pg from "pg";
import { createPrismaClient, type Db } from "../database";
import { runMigration } from "../migrations/apply-migrations";
import { CREATE_HISTORY } from "../migrations/history";
import { type Migration, readMigrations } from "../migrations/read-migrations";
import { ownNames, ownTables, quote } from "./catalogue";
import { type Manifest, SESSION_SETTINGS } from "./format";
import { readBackup } from "./read-backup";

/** The longest that a timer can be. */
const UNHURRIED = { timeout: 2 ** 31 - 1, maxWait: 120_000 };

/**
 * In one transaction: drops Memwarden's tables, builds the backup's schema, fills it, migrates it, and runs `finish`.
 * The pool must have one connection, which Prisma and the plain SQL then share.
 */
export async function loadBackup(
  pool: pg.Pool,
  { file, manifest }: { file: string; manifest: Manifest },
  finish: (db: Db) => Promise<void>,
): Promise<void> {
  const migrations = readMigrations();
  const wasApplied = ({ name }: Migration): boolean => manifest.migrations.some((one) => one.name === name);
  const client = createPrismaClient(pool);
  const acquired = new Promise<pg.PoolClient>((resolve) => pool.once("acquire", resolve));

  await client.$transaction(async (db) => {
    const connection = await acquired;
    await connection.query(SESSION_SETTINGS);
    await dropSchema(connection);
    await connection.query(CREATE_HISTORY);
    for (const migration of migrations.filter(wasApplied)) await runMigration(connection, migration);
    await fill(connection, file, manifest);
    for (const migration of migrations.filter((one) => !wasApplied(one)))
      await runMigration(connection, migration);
    await finish(db);
  }, UNHURRIED);
}

/** Without CASCADE, so that somebody's view of a table stops the restore and is not lost. */
async function dropSchema(connection: pg.ClientBase): Promise<void> {
  const { rows } = await connection.query<{ schema: string }>("SELECT current_schema() AS schema");
  const list = (names: string[]): string =>
    names.map((name) => `${quote(rows[0]?.schema ?? "public")}.${quote(name)}`).join();
  await connection.query(`
    DROP TABLE IF EXISTS ${list([...ownNames("TABLE"), "_prisma_migrations"])};
    DROP FUNCTION IF EXISTS ${list(ownNames("FUNCTION"))};
    DROP TYPE IF EXISTS ${list(ownNames("TYPE"))}`);
}

async function fill(connection: pg.ClientBase, file: string, manifest: Manifest): Promise<void> {
  const tables = await ownTables(connection);
  if (!isDeepStrictEqual(tables, manifest.tables))
    throw new Error("its tables are not those that its migrations make, so its database was altered by hand");
  const names = tables.map(({ name }) => quote(name));
  await connection.query(`TRUNCATE ${names.join()}`);

  const guards = await guardsOf(connection, names);
  for (const { lift } of guards) await connection.query(lift);
  const { sha256 } = await readBackup(file, async ({ table, rows }) => {
    if (!names.includes(quote(table))) throw new Error("it has rows of a table that it does not list");
    await connection.query(
      `INSERT INTO ${quote(table)} SELECT * FROM unnest(ARRAY(
         SELECT line::${quote(table)} FROM json_array_elements_text($1) AS line))`,
      [JSON.stringify(rows)],
    );
  });
  if (sha256 !== manifest.sha256) throw new Error("the file changed while it was being read");
  await connection.query(`ANALYZE ${names.join()}`);
  for (const { reinstate } of guards.reverse()) await connection.query(reinstate);
  for (const [name, value] of Object.entries(manifest.sequences))
    await connection.query("SELECT setval($1::regclass, $2)", [quote(name), value]);
}

/**
 * Foreign keys would dictate an order of rows, triggers would write history a second time, and indexes are quicker
 * to build at the end. Reinstating the keys checks every row. None of it needs a superuser.
 */
async function guardsOf(
  connection: pg.ClientBase,
  tables: string[],
): Promise<{ lift: string; reinstate: string }[]> {
  const { rows } = await connection.query<{ lift: string; reinstate: string }>(
    `WITH own AS (SELECT unnest($1::text[]::regclass[]) AS id)
     SELECT 1 AS step, format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', id, conname, pg_get_constraintdef(oid)) AS reinstate
     FROM pg_constraint JOIN own ON conrelid = id WHERE contype = 'f'
     UNION ALL SELECT 2, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
     FROM pg_index JOIN own ON indrelid = id
     WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
     UNION ALL SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER %I', id, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', id, tgname)
     FROM pg_trigger JOIN own ON tgrelid = id WHERE NOT tgisinternal
     ORDER BY 1, 2 DESC`,
    [tables],
  );
  return rows;
}
