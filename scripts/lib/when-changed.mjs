import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./environment.mjs";

const NOT_SOURCE = /^(node_modules|generated|next-env\.d\.ts|\..*)$|\.(test\.tsx?|tsbuildinfo)$/;

/**
 * Runs `step` unless `stamp` says that it already succeeded on these sources. Paths start at the root.
 * Keep a stamp inside its step's output, so that deleting the output repeats the step.
 * @param {{ sources: string[], stamp: string }} paths
 * @param {() => void} step
 */
export function whenChanged({ sources, stamp }, step) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(listFiles))
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest("hex");

  const stampFile = join(ROOT, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) return;
  rmSync(stampFile, { force: true });
  step();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .sort()
    .flatMap((name) => listFiles(`${path}/${name}`));
}
