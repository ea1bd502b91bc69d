import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import type pg from "pg";
import { withConnection } from "../create-pool";
import type { Db } from "../database";
import { adoptRestored, clustersIn } from "../embedded/clusters";
import { initialiseCluster } from "../embedded/initialise-cluster";
import { lockDirectory } from "../embedded/lock-directory";
import { withPglite } from "../embedded/with-pglite";
import { makeFolder } from "../make-folder";
import { readHistory } from "../migrations/history";
import { connectAlone } from "../open-server";
import { backupDirOf, type Place } from "../place";
import { holdsData } from "./catalogue";
import { backupPath } from "./folder";
import type { Manifest } from "./format";
import { loadBackup } from "./load-backup";
import { type PresentAccess, readAccess } from "./read-access";
import { writeBackup } from "./write-backup";

export interface Restoring {
  file: string;
  /** What `readBackup` answered. */
  manifest: Manifest;
  /** Is given the erasures of the database that is about to be replaced, as rows of JSON. */
  keepErasures(rows: unknown[]): Promise<void>;
  /**
   * Runs on the restored and migrated data, which counts only once this succeeds.
   * `access` is that of the replaced database, if it could be read.
   */
  finish(db: Db, access?: PresentAccess): Promise<void>;
}

export interface Replaced {
  /** A backup of what was there, if anything was. */
  backup?: string;
  /** Where an embedded database now lies that could not be backed up, and why not. */
  setAside?: { folder: string; reason: string };
}

/** Replaces a database that nobody is using with a verified backup, whole or not at all. */
export function restore(place: Place, restoring: Restoring): Promise<Replaced> {
  const backups = backupDirOf(place);
  return "url" in place
    ? restoreServer(place.url, backups, restoring)
    : restoreEmbedded(resolve(/* turbopackIgnore: true */ place.dataDir), backups, restoring);
}

async function restoreServer(url: string, backups: string, restoring: Restoring): Promise<Replaced> {
  const pool = await connectAlone(url);
  try {
    const { access, backup } = await withConnection(pool, async (connection) => {
      await restoring.keepErasures(await erasuresIn(connection));
      return { access: await accessIn(connection), backup: await keepPresent(connection, backups) };
    });
    await load(pool, restoring, access);
    return { backup };
  } finally {
    await pool.end();
  }
}

/** Builds a new cluster, so that it works when the present one no longer opens. */
async function restoreEmbedded(folder: string, backups: string, restoring: Restoring): Promise<Replaced> {
  makeFolder(folder);
  const unlock = lockDirectory(folder, "Stop the server, then restore again. Nothing was changed.");
  try {
    await adoptRestored(folder);
    const { present, restored } = clustersIn(folder);
    let erasures: unknown[] = [];
    let access: PresentAccess | undefined;
    let backup: string | undefined;
    let reason: string | undefined;
    if (existsSync(/* turbopackIgnore: true */ present)) {
      await withPglite(present, (pool) =>
        withConnection(pool, async (connection) => {
          erasures = await erasuresIn(connection);
          access = await accessIn(connection);
          backup = await keepPresent(connection, backups);
        }),
      ).catch((error: Error) => {
        // What follows is advice to whoever tried to open it, and no longer true.
        reason = error.message.split(" Nothing was changed.")[0];
      });
    }
    await restoring.keepErasures(erasures);

    await initialiseCluster(restored, (pool) => load(pool, restoring, access));
    const aside = await adoptRestored(folder);
    if (aside && reason !== undefined) return { backup, setAside: { folder: aside, reason } };
    if (aside) await rm(aside, { recursive: true });
    return { backup };
  } finally {
    unlock();
  }
}

async function erasuresIn(connection: pg.ClientBase): Promise<unknown[]> {
  const tables = await connection.query("SELECT 1 WHERE to_regclass('erasure') IS NOT NULL");
  if (tables.rowCount === 0) return [];
  const { rows } = await connection.query<{ row: unknown }>(
    `SELECT to_jsonb(e) || jsonb_build_object('createdAt', "createdAt" AT TIME ZONE 'UTC') AS row FROM erasure e`,
  );
  return rows.map(({ row }) => row);
}

/** An empty, foreign or damaged database has none to tell. The restore goes on, and says so. */
function accessIn(connection: pg.ClientBase): Promise<PresentAccess | undefined> {
  return readAccess(connection).catch(() => undefined);
}

async function keepPresent(connection: pg.ClientBase, backups: string): Promise<string | undefined> {
  const isOurs = (await readHistory(connection)).length > 0;
  if (!(await holdsData(connection))) return undefined;
  if (!isOurs)
    throw new Error(
      "This database has tables with the names of Memwarden's, and is not Memwarden's. Restore into an empty one.",
    );
  return (await writeBackup(connection, backupPath(backups, "before-restore"))).file;
}

async function load(pool: pg.Pool, restoring: Restoring, access?: PresentAccess): Promise<void> {
  await loadBackup(pool, restoring, (db) => restoring.finish(db, access)).catch((cause: Error) => {
    throw new Error(
      `Cannot restore ${restoring.file}: ${cause.message.replace(/\.$/, "")}. The database is as it was.`,
      {
        cause,
      },
    );
  });
}
