import { afterAll, beforeEach, expect, test } from "vitest";
import { createPglitePool } from "../embedded/pglite-pool";
import { startPglite } from "../embedded/start-pglite";
import { applyMigrations } from "./apply-migrations";
import type { Migration } from "./read-migrations";

const pglite = await startPglite();
const pool = createPglitePool(pglite);
beforeEach(() => pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public"));
afterAll(() => pool.end().then(() => pglite.close()));

function creating(table: string): Migration {
  return { name: `add_${table}`, sql: `CREATE TABLE ${table} ()`, checksum: table };
}

async function tables(): Promise<string[]> {
  const { rows } = await pool.query<{ tablename: string }>(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^_' ORDER BY 1",
  );
  return rows.map(({ tablename }) => tablename);
}

test("applies only what is new", async () => {
  await applyMigrations(pool, [creating("a")]);
  await applyMigrations(pool, [creating("a"), creating("b")]);
  expect(await tables()).toEqual(["a", "b"]);
});

test("a failing migration leaves nothing behind, and can be run again once mended", async () => {
  const broken = { ...creating("b"), sql: "CREATE TABLE b (); SELECT 1 / 0" };
  await expect(applyMigrations(pool, [creating("a"), broken])).rejects.toThrow(
    /add_b failed.*division by zero/,
  );
  expect(await tables()).toEqual(["a"]);
  await applyMigrations(pool, [creating("a"), creating("b")]);
  expect(await tables()).toEqual(["a", "b"]);
});

test.each([
  ["from a newer version", [creating("b")], /add_a, which this version of Memwarden does not know/],
  [
    "whose migration was edited",
    [{ ...creating("a"), checksum: "other" }, creating("b")],
    /add_a was edited/,
  ],
])("a database %s is refused untouched", async (_, migrations, message) => {
  await applyMigrations(pool, [creating("a")]);
  await expect(applyMigrations(pool, migrations)).rejects.toThrow(message);
  expect(await tables()).toEqual(["a"]);
});
