import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { DatabaseInUseError } from "../database-in-use";
import { repositoryRoot } from "../repository-root";

const SHARING =
  "Stop that one, choose another MEMWARDEN_HOME, or set DATABASE_URL to share a PostgreSQL server.";

/** Keeps other processes out of the database in `folder`, and returns the function that lets them in. */
export function lockDirectory(folder: string, remedy = SHARING): () => void {
  const unlock = tryLock(folder, "lock");
  if (!unlock)
    throw new DatabaseInUseError(
      `The database in ${folder} is in use by another Memwarden process. ${remedy}`,
    );
  return unlock;
}

/**
 * Takes the operating system's lock on a file if it is free, and returns the function that frees it.
 * The system also frees it when the process dies, so it is never stale.
 */
export function tryLock(folder: string, name: string): (() => void) | undefined {
  const descriptor = openSync(join(/* turbopackIgnore: true */ folder, name), "a");
  if (loadFileLocks().tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return undefined;
}

/**
 * A native addon cannot be bundled, so it is required in a way that bundlers do not follow.
 * Its version is pinned because 1.6 crashes Node 20.
 */
function loadFileLocks(): { tryLock(descriptor: number): boolean } {
  const manifest = join(/* turbopackIgnore: true */ repositoryRoot(), "packages", "db", "package.json");
  return process.getBuiltinModule("node:module").createRequire(manifest)("fs-native-extensions");
}
