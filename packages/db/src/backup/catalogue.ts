import pg from "pg";
import { readMigrations } from "../migrations/read-migrations";
import type { Header } from "./format";

export const quote = pg.escapeIdentifier;

/** Every name that a migration gave to such an object. Anything else in the schema is somebody else's. */
export function ownNames(sort: "TABLE" | "TYPE" | "FUNCTION"): string[] {
  const naming = new RegExp(
    String.raw`(?:CREATE (?:OR REPLACE |UNLOGGED )?${sort}(?: IF NOT EXISTS)?|ALTER ${sort} \S+ RENAME TO) "?(\w+)`,
    "gi",
  );
  const names = readMigrations().flatMap(({ sql }) => [...sql.matchAll(naming)].map(([, name = ""]) => name));
  return [...new Set(names)];
}

/** Memwarden's tables as the database has them, at whichever migration it stands. */
export async function ownTables(connection: pg.ClientBase): Promise<Header["tables"]> {
  const { rows } = await connection.query<Header["tables"][number]>(
    `SELECT relname::text AS name, ARRAY(
       SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum
     ) AS columns
     FROM pg_class c WHERE relkind = 'r' AND relname = ANY($1)
       AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
     ORDER BY relname`,
    [ownNames("TABLE")],
  );
  return rows;
}

export async function holdsData(connection: pg.ClientBase): Promise<boolean> {
  const tests = (await ownTables(connection)).map(({ name }) => `EXISTS (SELECT FROM ${quote(name)})`);
  const { rows } = await connection.query<{ holds: boolean }>(
    `SELECT ${["false", ...tests].join(" OR ")} AS holds`,
  );
  return rows[0]?.holds === true;
}

/** The last value that each sequence of these tables gave out. */
export async function sequencesOf(connection: pg.ClientBase, tables: string[]): Promise<Header["sequences"]> {
  const { rows } = await connection.query<{ name: string; value: string | null }>(
    `SELECT relname::text AS name, pg_sequence_last_value(s.oid)::text AS value
     FROM pg_class s JOIN pg_depend d ON d.objid = s.oid AND d.classid = 'pg_class'::regclass
     WHERE relkind = 'S' AND d.refobjid = ANY($1::text[]::regclass[]::oid[])`,
    [tables.map(quote)],
  );
  return Object.fromEntries(rows.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])));
}
