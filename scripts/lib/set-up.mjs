import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "./environment.mjs";
import { run, tool } from "./run.mjs";
import { whenChanged } from "./when-changed.mjs";

/** Installs the dependencies and generates the Prisma client, each only when out of date. */
export function setUp() {
  // `npm install` knows nothing of the workspace, and leaves a layout that pnpm cannot build on.
  const modules = join(ROOT, "node_modules");
  if (existsSync(join(modules, ".package-lock.json"))) rmSync(modules, { recursive: true });

  whenChanged({ sources: ["pnpm-lock.yaml"], stamp: "node_modules/.stamp" }, install);
  whenChanged(
    { sources: ["pnpm-lock.yaml", "prisma/schema.prisma"], stamp: "packages/db/src/generated/.stamp" },
    generateClient,
  );
}

function install() {
  const { packageManager } = readManifest();
  console.log(`Installing dependencies with ${packageManager}…`);
  run(["npm", "exec", "--yes", `--package=${packageManager}`, "--", "pnpm", "install", "--frozen-lockfile"], {
    // CI stops pnpm from asking questions, and the build needs the development dependencies.
    // `npm pack --dry-run` and `npm install --global` hand their flags down, which are not meant for this.
    env: { CI: "true", NODE_ENV: "development", npm_config_dry_run: "false", npm_config_global: "false" },
  });
}

function generateClient() {
  // Prisma downloads its schema engine unless told of one. `generate` never runs it, so any file will do.
  run(tool("prisma", "generate", "--no-hints"), { env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath } });
}
