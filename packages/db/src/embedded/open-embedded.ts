import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { createDatabase, type Database } from "../database";
import { makeFolder } from "../make-folder";
import { adoptRestored, clustersIn } from "./clusters";
import { initialiseCluster } from "./initialise-cluster";
import { keepRunning } from "./keep-running";
import { lockDirectory } from "./lock-directory";
import { scheduleMaintenance } from "./maintenance";
import { createPglitePool } from "./pglite-pool";
import { dropAbandonedCopy, isBeingCopied } from "./read-copy";
import { renewGraph } from "./renew-graph";
import { startPglite } from "./start-pglite";

export async function openEmbedded(dataDir: string, backupDir?: string): Promise<Database> {
  const folder = resolve(/* turbopackIgnore: true */ dataDir);
  const cluster = clustersIn(folder).present;
  makeFolder(folder);
  const unlock = lockDirectory(folder);
  let pglite: PGlite;
  try {
    await adoptRestored(folder);
    await dropAbandonedCopy(folder);
    if (!existsSync(/* turbopackIgnore: true */ cluster)) await initialiseCluster(cluster);
    pglite = await startPglite({ dataDir: cluster });
  } catch (cause) {
    unlock();
    throw new Error(
      `Cannot open the database in ${folder}: ${(cause as Error).message}. Check that the folder is ` +
        "writable and its disk has space, or restore it with `memwarden restore`.",
      { cause },
    );
  }
  const database = await wrapPglite(pglite, { folder, backupDir, unlock });
  await renewGraph(database.client);
  return database;
}

/** `files` is for a database that is not in memory. */
export function wrapPglite(
  pglite: PGlite,
  files?: { folder: string; backupDir?: string; unlock(): void },
): Promise<Database> {
  const running = keepRunning(pglite);
  const pool = createPglitePool(running.current);
  const stopMaintenance = scheduleMaintenance(pool, () => files !== undefined && isBeingCopied(files.folder));
  const release = async (): Promise<void> => {
    stopMaintenance();
    await running.close();
    files?.unlock();
  };
  return createDatabase("embedded", pool, { backupDir: files?.backupDir, release });
}
