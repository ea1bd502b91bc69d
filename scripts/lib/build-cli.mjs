import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, writeWhole } from "./bundle.mjs";
import { CLI, fail, IS_CHECKOUT, ROOT } from "./environment.mjs";
import { whenChanged } from "./when-changed.mjs";

const DIST = join(CLI, "dist");
const SOURCES = ["apps/cli/src", "packages", "package.json", "pnpm-lock.yaml", "scripts/lib"];
/** The hook has a bundle of its own, since it pays for every byte on every prompt. */
const BUNDLES = {
  // Code that is loaded from V8's cache cannot use import().
  "hook.cjs": { entryPoints: ["apps/cli/src/hook/run-hook.ts"], supported: { "dynamic-import": false } },
  // In parts, so that a command parses only its own code.
  "main.mjs": { entryPoints: ["apps/cli/src/main.ts"], splitting: true },
};

/** Bundles the `memwarden` command, unless the last bundles were made from the same sources. */
export function buildCli() {
  whenChanged({ sources: SOURCES, stamp: "apps/cli/dist/.stamp" }, () => {
    bundle(DIST, BUNDLES);
    saveHelp();
  });
}

/** Loading every command only to list them takes longer than Node.js takes to start. */
function saveHelp() {
  const main = JSON.stringify(pathToFileURL(join(DIST, "main.mjs")));
  const help = execFileSync(process.execPath, [
    "--eval",
    `import(${main}).then(({ main }) => main(["--help"]))`,
  ]);
  writeWhole(join(DIST, "help.txt"), help);
}

/** For the first run in a fresh clone. It reports on stderr, since stdout may be JSON or MCP. */
export function buildCliIfMissing() {
  if (Object.keys(BUNDLES).every((name) => existsSync(join(DIST, name)))) return;
  if (!IS_CHECKOUT)
    fail(
      "This copy of Memwarden was packed without its build. Pack it, or install it from git, without --ignore-scripts.",
    );
  rmSync(join(DIST, ".stamp"), { force: true });
  console.error("Building the memwarden command for its first run…");
  const { status } = spawnSync(process.execPath, [join(ROOT, "scripts", "build-cli.mjs")], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) fail(`The build failed. Fix the error above, then run \`npm run build\` in ${ROOT}.`);
}
