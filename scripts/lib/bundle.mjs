import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, parse } from "node:path";
import { CLI, ROOT } from "./environment.mjs";

const SHARED = { absWorkingDir: ROOT, bundle: true, platform: "node", target: "node20", write: false };
const PART = "part-";
const FORMATS = {
  ".cjs": { format: "cjs" },
  ".mjs": {
    format: "esm",
    // CommonJS dependencies require Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  },
};

/**
 * Bundles each entry into `folder`. It is safe while those files, or other builds, are running.
 * @param {string} folder
 * @param {Record<string, import("esbuild").BuildOptions>} bundles By the file's name, which sets its format.
 */
export function bundle(folder, bundles) {
  const { buildSync } = createRequire(join(CLI, "package.json"))("esbuild");
  const outputFiles = Object.entries(bundles).flatMap(([file, options]) => {
    const { name, ext } = parse(file);
    const naming = {
      outdir: folder,
      entryNames: name,
      chunkNames: `${PART}[hash]`,
      outExtension: { ".js": ext },
    };
    return buildSync({ ...SHARED, ...FORMATS[ext], ...options, ...naming }).outputFiles;
  });
  mkdirSync(folder, { recursive: true });
  const isPart = ({ path }) => basename(path).startsWith(PART);
  const [parts, entries] = [outputFiles.filter(isPart), outputFiles.filter((file) => !isPart(file))];
  for (const { path, contents } of [...parts, ...entries]) writeWhole(path, contents);

  const current = parts.map(({ path }) => basename(path));
  for (const name of readdirSync(folder))
    if (name.startsWith(PART) && name.endsWith(".mjs") && !current.includes(name))
      rmSync(join(folder, name), { force: true });
}

/**
 * @param {string} path
 * @param {Uint8Array} contents
 */
export function writeWhole(path, contents) {
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
