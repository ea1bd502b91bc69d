import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Makes a folder and those above it, for their owner alone. Node's recursive `mkdir` tries for ever where a
 * folder exists and answers ENOENT to a new one, as a deleted one does.
 */
export function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(/* turbopackIgnore: true */ parent)) makeFolder(parent);
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(/* turbopackIgnore: true */ folder)) throw error;
  }
}
