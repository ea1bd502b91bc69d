import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Searches upwards from this module, whose depth changes when it is bundled. */
export function repositoryRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(/* turbopackIgnore: true */ folder, "prisma", "migrations"))) {
    if (folder === dirname(folder)) throw new Error("Cannot find prisma/migrations. Reinstall Memwarden.");
    folder = dirname(folder);
  }
  return folder;
}
