import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createPglitePool } from "../embedded/pglite-pool";
import { startPglite } from "../embedded/start-pglite";
import { applyMigrations } from "../migrations/apply-migrations";
import { readMigrations } from "../migrations/read-migrations";
import { repositoryRoot } from "../repository-root";

/** The files of a migrated, empty database. Loading them is much faster than initdb. */
export async function migratedSnapshot(): Promise<Blob> {
  const key = createHash("sha256")
    .update(await readFile(new URL("../../package.json", import.meta.url))) // pins PGlite's version
    .update(JSON.stringify(readMigrations()))
    .digest("hex");
  const file = join(repositoryRoot(), "node_modules", ".cache", "memwarden", `${key}.tar`);
  if (!existsSync(file)) await writeSnapshot(file);
  return new Blob([await readFile(file)]);
}

async function writeSnapshot(file: string): Promise<void> {
  const pglite = await startPglite();
  const pool = createPglitePool(pglite);
  await applyMigrations(pool);
  await pool.end();
  const snapshot = await pglite.dumpDataDir("none");
  await pglite.close();

  // Test files run in parallel, and must not read a half-written snapshot.
  const draft = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, new Uint8Array(await snapshot.arrayBuffer()));
  await rename(draft, file);
}
