import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { CLI, fail, ROOT } from "./environment.mjs";

const DIST = join(CLI, "dist");
/** The hook has a bundle of its own, since it pays for every byte on every prompt. */
const BUNDLES = {
  // Code that is loaded from V8's cache cannot use import().
  "hook.cjs": { entryPoints: ["apps/cli/src/hook/run-hook.ts"], supported: { "dynamic-import": false } },
  "main.mjs": { entryPoints: ["apps/cli/src/main.ts"] },
};

/** Bundles the `memwarden` command. */
export function buildCli() {
  bundle(DIST, BUNDLES);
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
