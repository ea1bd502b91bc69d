import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "../repository-root";

export type Migration = { name: string; sql: string; checksum: string };

export function migrationsFolder(): string {
  return join(/* turbopackIgnore: true */ repositoryRoot(), "prisma", "migrations");
}

export function readMigrations(): Migration[] {
  const folder = migrationsFolder();
  return readdirSync(/* turbopackIgnore: true */ folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const file = join(/* turbopackIgnore: true */ folder, name, "migration.sql");
      // Git may check files out with CRLF, which must not change a checksum.
      const sql = readFileSync(/* turbopackIgnore: true */ file, "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}
