import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CLI, fail, ROOT } from "./environment.mjs";

const DIST = join(CLI, "dist");
/** The hook has a bundle of its own, since it pays for every byte on every prompt. */
const BUNDLES = {
  // Code that is loaded from V8's cache cannot use import().
  "hook.cjs": {
    entryPoints: ["src/hook/run-hook.ts"],
    format: "cjs",
    supported: { "dynamic-import": false },
  },
  "main.mjs": {
    entryPoints: ["src/main.ts"],
    format: "esm",
    // CommonJS dependencies require Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  },
};

/** Bundles the `memwarden` command. It is safe while hooks, or other builds, are running. */
export function buildCli() {
  const { buildSync } = createRequire(join(CLI, "package.json"))("esbuild");
  const shared = { absWorkingDir: CLI, bundle: true, platform: "node", target: "node20", write: false };
  const outputFiles = Object.entries(BUNDLES).flatMap(
    ([name, options]) => buildSync({ ...shared, ...options, outfile: join(DIST, name) }).outputFiles,
  );
  mkdirSync(DIST, { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
}

/** For the first run in a fresh clone. It reports on stderr, since stdout may be JSON or MCP. */
export function buildCliIfMissing() {
  if (Object.keys(BUNDLES).every((name) => existsSync(join(DIST, name)))) return;
  console.error("Building the memwarden command for its first run…");
  const { status } = spawnSync(process.execPath, [join(ROOT, "scripts", "build-cli.mjs")], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) fail(`The build failed. Fix the error above, then run \`npm run build\` in ${ROOT}.`);
}
