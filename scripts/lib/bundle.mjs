import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CLI, ROOT } from "./environment.mjs";

const SHARED = { absWorkingDir: ROOT, bundle: true, platform: "node", target: "node20", write: false };
const FORMATS = {
  cjs: { format: "cjs" },
  mjs: {
    format: "esm",
    // CommonJS dependencies require Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  },
};

/**
 * Bundles each entry into one file of `folder`. It is safe while those files, or other builds, are running.
 * @param {string} folder
 * @param {Record<string, import("esbuild").BuildOptions>} bundles By the file's name, which sets its format.
 */
export function bundle(folder, bundles) {
  const { buildSync } = createRequire(join(CLI, "package.json"))("esbuild");
  const outputFiles = Object.entries(bundles).flatMap(
    ([name, options]) =>
      buildSync({ ...SHARED, ...FORMATS[name.slice(-3)], ...options, outfile: join(folder, name) })
        .outputFiles,
  );
  mkdirSync(folder, { recursive: true });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
}

/**
 * @param {string} path
 * @param {Uint8Array} contents
 */
export function writeWhole(path, contents) {
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
