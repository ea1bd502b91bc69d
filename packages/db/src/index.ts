import type { Database } from "./database";
import { openEmbedded } from "./embedded/open-embedded";
import { openServer } from "./open-server";
import { backupDirOf, type Place } from "./place";

export { backUp } from "./backup/back-up";
export { isDailyBackupDue, makeDailyBackup } from "./backup/daily";
export { timeInName } from "./backup/folder";
export type { Manifest } from "./backup/format";
export type { PresentAccess } from "./backup/read-access";
export { readBackup } from "./backup/read-backup";
export { type Replaced, restore } from "./backup/restore";
export type { Database, Db } from "./database";
export { DatabaseInUseError } from "./database-in-use";
export { flush } from "./flush";
export { forkProgram } from "./fork-program";
export * from "./generated/client";
export { insertRows } from "./insert-rows";
export { isDatabaseUnavailable, isDiskFull } from "./is-database-unavailable";
export { makeFolder } from "./make-folder";
export { backupDirOf, type Place } from "./place";
export { repositoryRoot } from "./repository-root";

/** Opens a PostgreSQL server or an embedded database, and brings its schema up to date. */
export function openDatabase(place: Place): Promise<Database> {
  const backupDir = backupDirOf(place);
  return "url" in place ? openServer(place.url, backupDir) : openEmbedded(place.dataDir, backupDir);
}
export { countMigrations } from "./migrations/count-migrations";
export { updateMemories } from "./update-memories";
