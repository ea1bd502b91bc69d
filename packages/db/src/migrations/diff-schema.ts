import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { createPglitePool } from "../embedded/pglite-pool";
import { startPglite } from "../embedded/start-pglite";
import { repositoryRoot } from "../repository-root";
import { applyMigrations } from "./apply-migrations";
import { type Migration, readMigrations } from "./read-migrations";

// Once only: the bindings hold a single WebAssembly instance.
const Engine = await loadSchemaEngine();

/** The SQL that takes a database from `migrations` to schema.prisma; empty when they agree. */
export async function diffSchema(migrations: Migration[] = readMigrations()): Promise<string> {
  const configDir = join(repositoryRoot(), "prisma");
  const file = { path: "schema.prisma", content: await readFile(join(configDir, "schema.prisma"), "utf8") };
  const pglite = await startPglite();
  const pool = createPglitePool(pglite);
  try {
    await applyMigrations(pool, migrations);
    const engine = await Engine.new(
      { datamodels: [[file.path, file.content]] },
      () => {},
      // @prisma/adapter-pg cannot read the column types of PostgreSQL's catalog.
      bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files: [file], configDir },
      to: { tag: "schemaDatamodel", files: [file] },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : `${stdout?.trim()}\n`;
  } finally {
    await pool.end();
    await pglite.close();
  }
}

/** The native schema engine is a download that closed networks refuse; this build comes from npm. */
async function loadSchemaEngine(): Promise<typeof SchemaEngine> {
  const bindings = await import("@prisma/schema-engine-wasm/schema_engine_bg");
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const { instance } = await WebAssembly.instantiate(await readFile(join(folder, "schema_engine_bg.wasm")), {
    "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports,
  });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}
