import { buildServer } from "./build-server.mjs";
import { WEB } from "./environment.mjs";
import { exportWeb } from "./export-web.mjs";
import { run, tool } from "./run.mjs";
import { whenChanged } from "./when-changed.mjs";

const SOURCES = [
  "apps/web",
  "packages",
  "prisma/schema.prisma",
  "package.json",
  "pnpm-lock.yaml",
  "tsconfig.json",
  "scripts/lib/export-web.mjs",
  "scripts/lib/copy-packages.mjs",
];

/** Builds all that the server runs, unless the last build was made from the same sources. */
export function buildWeb() {
  buildServer();
  whenChanged({ sources: SOURCES, stamp: "dist/web/.stamp" }, () => {
    run(tool("next", "build"), { cwd: WEB, env: { NODE_ENV: "production" } });
    exportWeb();
  });
}
