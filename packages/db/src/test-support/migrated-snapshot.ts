import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { clustersIn } from "../embedded/clusters";
import { createPglitePool } from "../embedded/pglite-pool";
import { startPglite } from "../embedded/start-pglite";
import { applyMigrations } from "../migrations/apply-migrations";
import { readMigrations } from "../migrations/read-migrations";
import { repositoryRoot } from "../repository-root";

const ARCHIVE = "pgdata.tar";

/** The files of a migrated, empty database. Loading them is much faster than initdb. */
export async function migratedSnapshot(): Promise<Blob> {
  return new Blob([await readFile(join(await snapshotFolder(), ARCHIVE))]);
}

/** The same files on disk, for a test that is not about a first start. */
export async function copyMigrated(dataDir: string): Promise<void> {
  await cp(clustersIn(await snapshotFolder()).present, clustersIn(dataDir).present, { recursive: true });
}

async function snapshotFolder(): Promise<string> {
  const key = createHash("sha256")
    .update(await readFile(new URL("../../package.json", import.meta.url))) // pins PGlite's version
    .update(JSON.stringify(readMigrations()))
    .digest("hex");
  const folder = join(repositoryRoot(), "node_modules", ".cache", "memwarden", key);
  if (existsSync(folder)) return folder;

  // Test files run in parallel, and must not read a half-written snapshot.
  const draft = `${folder}.${randomUUID()}`;
  await writeSnapshot(draft);
  await rename(draft, folder).catch(async (error: unknown) => {
    if (!existsSync(folder)) throw error;
    await rm(draft, { recursive: true });
  });
  return folder;
}

async function writeSnapshot(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const pglite = await startPglite({ dataDir: clustersIn(folder).present });
  const pool = createPglitePool(pglite);
  await applyMigrations(pool);
  await pool.query("CHECKPOINT");
  await pool.end();
  const archive = await pglite.dumpDataDir("none");
  await pglite.close();
  await writeFile(join(folder, ARCHIVE), new Uint8Array(await archive.arrayBuffer()));
}
