import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type pg from "pg";
import { withConnection } from "../create-pool";
import { readCopy } from "../embedded/read-copy";
import { readHistory } from "../migrations/history";
import { connectToServer } from "../open-server";
import { backupDirOf, type Place } from "../place";
import { backupPath } from "./folder";
import { isBackup } from "./read-backup";
import { type Pace, type Written, writeBackup } from "./write-backup";

/** Backs up a database that may be serving, and changes nothing in it. `target` is a file or a folder. */
export async function backUp(place: Place, target?: string, pace?: Pace): Promise<Written> {
  const file = target ? await fileFor(target) : backupPath(backupDirOf(place), "manual");
  const write = async (connection: pg.ClientBase): Promise<Written> => {
    if ((await readHistory(connection)).length === 0)
      throw new Error("This database holds nothing of Memwarden's. Check DATABASE_URL and MEMWARDEN_HOME.");
    return writeBackup(connection, file, pace);
  };
  if ("dataDir" in place) return readCopy(place.dataDir, write);
  const pool = await connectToServer(place.url);
  return withConnection(pool, write).finally(() => pool.end());
}

async function fileFor(target: string): Promise<string> {
  const path = resolve(/* turbopackIgnore: true */ target);
  const existing = await stat(/* turbopackIgnore: true */ path).catch(() => undefined);
  if (existing?.isDirectory() || /[\\/]$/.test(target)) return backupPath(path, "manual");
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isBackup(path)))))
    throw new Error(`${path} exists and is not a backup, so it was left alone. Name another file.`);
  return path;
}
