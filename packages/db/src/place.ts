import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where a database is, and where its backups go if not to `backups` in the home folder. */
export type Place = ({ url: string } | { dataDir: string }) & { backupDir?: string };

export function backupDirOf(place: Place): string {
  if (place.backupDir) return resolve(/* turbopackIgnore: true */ place.backupDir);
  const home =
    "dataDir" in place
      ? join(/* turbopackIgnore: true */ place.dataDir, "..")
      : process.env.MEMWARDEN_HOME || join(/* turbopackIgnore: true */ homedir(), ".memwarden");
  return resolve(/* turbopackIgnore: true */ home, "backups");
}
