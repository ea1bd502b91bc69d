import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./environment.mjs";
import { run, tool } from "./run.mjs";
import { whenChanged } from "./when-changed.mjs";

const DIST = join(ROOT, "dist", "client");
const SOURCES = ["packages/client", "pnpm-lock.yaml", "tsconfig.json", "scripts/lib/build-client.mjs"];

/** Compiles the client and its types, which are what the package exports. */
export function buildClient() {
  whenChanged({ sources: SOURCES, stamp: "dist/client/.stamp" }, () => {
    rmSync(DIST, { recursive: true, force: true });
    run(tool("tsc", "-p", "packages/client/tsconfig.build.json"));
    for (const file of readdirSync(DIST, { recursive: true }))
      if (/\.(js|ts)$/.test(file)) completeImports(join(DIST, file));
  });
}

/**
 * The source imports "./retry", where Node.js needs "./retry.js".
 * @param {string} file
 */
function completeImports(file) {
  const complete = (path) =>
    existsSync(join(dirname(file), `${path}.js`)) ? `${path}.js` : `${path}/index.js`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=\bfrom "|\bimport\(?\s?")\.[^"]*/g, complete));
}
