import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ownNames } from "../backup/catalogue";
import { clustersIn } from "../embedded/clusters";
import { withPglite } from "../embedded/with-pglite";
import { backUp, openDatabase, type Place, readBackup, restore } from "../index";
import { connectToServer } from "../open-server";
import { createScratchDatabase } from "../test-support/scratch-database";
import { applyMigrations } from "./apply-migrations";
import { readMigrations } from "./read-migrations";

// One database goes through these in order: older, upgraded, restored from the older backup, and newer.

const home = mkdtempSync(join(tmpdir(), "memwarden-upgrade-"));
const scratch = process.env.TEST_DATABASE_URL
  ? await createScratchDatabase(process.env.TEST_DATABASE_URL)
  : undefined;
afterAll(async () => {
  await scratch?.drop();
  rmSync(home, { recursive: true });
});

const backupDir = join(home, "backups");
const place: Place = { ...(scratch ? { url: scratch.url } : { dataDir: home }), backupDir };
const migrations = readMigrations();
/** The next one marks the teams that it finds. */
const older = migrations.filter(({ name }) => name < "0016_masking");

async function asItIs<T>(work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  if (!scratch) return withPglite(clustersIn(home).present, work);
  const pool = await connectToServer(scratch.url);
  return work(pool).finally(() => pool.end());
}

async function stateOf(pool: pg.Pool): Promise<unknown[]> {
  const { rows } = await pool.query(
    `SELECT t::text FROM team t UNION ALL SELECT m::text FROM _prisma_migrations m ORDER BY 1`,
  );
  return rows;
}

let before: unknown[];
beforeAll(async () => {
  before = await asItIs(async (pool) => {
    await applyMigrations(pool, older, backupDir);
    await pool.query(`INSERT INTO team (id, name, "createdAt") VALUES ('team_1', 'Old hands', now())`);
    return stateOf(pool);
  });
});

test("a migration does not run when its backup fails", async () => {
  writeFileSync(backupDir, "a file in the folder's place");
  await expect(openDatabase(place)).rejects.toThrow(
    /0016_masking needs a backup first.*Cannot write the backup/,
  );
  rmSync(backupDir);
  expect(await asItIs(stateOf)).toEqual(before);
});

test("the backup from before a migration restores, and is then migrated", async () => {
  const upgraded = await openDatabase(place);
  await upgraded.client.team.updateMany({ data: { name: "Renamed" } });
  await upgraded.close();
  const names = readdirSync(backupDir);
  expect(names).toEqual([expect.stringMatching(/^before-0016_masking-/)]);

  const file = join(backupDir, names.join());
  const manifest = await readBackup(file);
  expect(manifest.migrations).toHaveLength(older.length);
  await restore(place, { file, manifest, keepErasures: async () => {}, finish: async () => {} });
  await asItIs(async (pool) => {
    const column = async (sql: string) => (await pool.query({ text: sql, rowMode: "array" })).rows.flat();
    expect(await column(`SELECT name, "predatesMasking" FROM team`)).toEqual(["Old hands", true]);
    expect(await column("SELECT count(*)::int FROM _prisma_migrations")).toEqual([migrations.length]);
    // A backup knows Memwarden's tables by the migrations' words, and must miss none.
    const tables = await column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    expect(tables.filter((table) => !ownNames("TABLE").includes(table))).toEqual(["_prisma_migrations"]);
  });
});

test("a database from a newer version is refused untouched, even with a migration due", async () => {
  const newer = await asItIs(async (pool) => {
    await pool.query(
      "UPDATE _prisma_migrations SET migration_name = '9999_later' WHERE migration_name = $1",
      [migrations.at(-1)?.name],
    );
    return stateOf(pool);
  });
  const backups = readdirSync(backupDir);
  await expect(openDatabase(place)).rejects.toThrow(/newer version.*9999_later.*Nothing was changed/);
  await expect(backUp(place)).rejects.toThrow("newer version");
  expect([await asItIs(stateOf), readdirSync(backupDir)]).toEqual([newer, backups]);
});
