import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

const ENDING = ".backup.gz";
export const DAY_MS = 86_400_000;

/** A time as a file's name can have it on every system. It sorts in order. */
export function timeInName(time = new Date()): string {
  return time.toISOString().replace(/[:.]/g, "-");
}

/** `occasion` is `manual`, `daily`, `before-restore` or `before-<migration>`. */
export function backupPath(folder: string, occasion: string, time?: Date): string {
  return join(/* turbopackIgnore: true */ folder, `${occasion}-${timeInName(time)}${ENDING}`);
}

/** The oldest first. */
export async function listBackups(folder: string, occasion: string): Promise<string[]> {
  return (await pathsIn(folder, (name) => name.startsWith(`${occasion}-`) && name.endsWith(ENDING))).sort();
}

/** Keeps the newest of an occasion's backups, and clears away what killed ones left. */
export async function pruneBackups(folder: string, occasion: string, keep: number): Promise<void> {
  for (const file of (await listBackups(folder, occasion)).slice(0, -keep)) await rm(file, { force: true });
  for (const draft of await pathsIn(folder, (name) => name.includes(ENDING) && name.endsWith(".draft")))
    if ((await stat(/* turbopackIgnore: true */ draft)).mtimeMs < Date.now() - DAY_MS)
      await rm(draft, { force: true });
}

async function pathsIn(folder: string, matches: (name: string) => boolean): Promise<string[]> {
  const names = await readdir(/* turbopackIgnore: true */ folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    return [];
  });
  return names.filter(matches).map((name) => join(/* turbopackIgnore: true */ folder, name));
}
