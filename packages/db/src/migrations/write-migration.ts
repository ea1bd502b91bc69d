// The `pnpm db:migration <name>` command.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { diffSchema } from "./diff-schema";
import { migrationsFolder, readMigrations } from "./read-migrations";

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Usage: pnpm db:migration <name>, with a name such as add_findings");
  process.exit(1);
}

const sql = await diffSchema();
const number = Number.parseInt(readMigrations().at(-1)?.name ?? "0", 10) + 1;
const folder = join(migrationsFolder(), `${String(number).padStart(4, "0")}_${name}`);
await mkdir(folder);
await writeFile(join(folder, "migration.sql"), sql || "-- Hand-written SQL goes here.\n");
console.log(`Wrote ${join(folder, "migration.sql")}${sql ? "" : ", empty since the schema has not changed"}`);
