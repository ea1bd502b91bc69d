import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { createDatabase, type Database } from "../database";
import { initialiseCluster } from "./initialise-cluster";
import { keepRunning } from "./keep-running";
import { lockDirectory } from "./lock-directory";
import { scheduleMaintenance } from "./maintenance";
import { createPglitePool } from "./pglite-pool";
import { renewGraph } from "./renew-graph";
import { startPglite } from "./start-pglite";

export async function openEmbedded(dataDir: string): Promise<Database> {
  const folder = resolve(/* turbopackIgnore: true */ dataDir);
  const cluster = join(/* turbopackIgnore: true */ folder, "pgdata");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockDirectory(folder);
  let pglite: PGlite;
  try {
    if (!existsSync(/* turbopackIgnore: true */ cluster)) await initialiseCluster(cluster);
    pglite = await startPglite({ dataDir: cluster });
  } catch (cause) {
    unlock();
    throw new Error(
      `Cannot open the database in ${folder}: ${(cause as Error).message}. Check that the folder is ` +
        "writable and its disk has space, or restore it from a backup.",
      { cause },
    );
  }
  const database = await wrapPglite(pglite, unlock);
  await renewGraph(database.client);
  return database;
}

export function wrapPglite(pglite: PGlite, afterClose?: () => void): Promise<Database> {
  const running = keepRunning(pglite);
  const pool = createPglitePool(running.current);
  const stopMaintenance = scheduleMaintenance(pool);
  return createDatabase("embedded", pool, async () => {
    stopMaintenance();
    await running.close();
    afterClose?.();
  });
}
