import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { timeInName } from "../backup/folder";
import { flush } from "../flush";

/** The folders of PostgreSQL's files. A restore has happened once `restored` exists. */
export function clustersIn(folder: string): Record<"present" | "restored" | "copy", string> {
  const present = join(/* turbopackIgnore: true */ folder, "pgdata");
  return { present, restored: `${present}.restored`, copy: `${present}.copy` };
}

/**
 * Puts a restored cluster in place, and answers where the one that it replaces now is. That takes two renames,
 * so whoever next holds the lock finishes it after a crash.
 */
export async function adoptRestored(folder: string): Promise<string | undefined> {
  const { present, restored } = clustersIn(folder);
  if (!existsSync(/* turbopackIgnore: true */ restored)) return undefined;
  const aside = existsSync(/* turbopackIgnore: true */ present)
    ? `${present}.replaced-${timeInName()}`
    : undefined;
  if (aside) await rename(present, aside);
  await rename(restored, present);
  await flush(folder);
  return aside;
}
