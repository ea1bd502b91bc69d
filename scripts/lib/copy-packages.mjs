import { cpSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { installedPackages, ROOT, readManifest } from "./environment.mjs";

/**
 * Copies packages and what they need from pnpm's linked layout into a plain node_modules, but only the files
 * that Next.js traced. Optional dependencies stay behind, and with them every platform's native code.
 * @param {string[]} folders The real folders of the packages.
 * @param {string} traced A copy of the repository with only the files that are run.
 * @param {string} modules
 */
export function copyPackages(folders, traced, modules) {
  const installed = installedPackages();
  /** The folder that each name at the top was copied from. */
  const hoisted = new Map();
  const queue = folders.map((folder) => ({ folder, nest: modules }));

  for (const { folder, nest } of queue) {
    const { name } = readManifest(folder);
    const source = join(traced, relative(ROOT, folder));
    if (installed.includes(name) || !existsSync(source) || hoisted.get(name) === folder) continue;
    // A second version goes under the package that needs it.
    const target = join(hoisted.has(name) ? nest : modules, name);
    if (!hoisted.has(name)) hoisted.set(name, folder);

    cpSync(source, target, { recursive: true });
    for (const file of readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file)))
      cpSync(join(folder, file), join(target, file), { recursive: true });
    for (const needed of neededBy(folder)) queue.push({ folder: needed, nest: join(target, "node_modules") });
  }
}

/**
 * pnpm links a package's dependencies beside it.
 * @param {string} folder
 * @returns {string[]}
 */
function neededBy(folder) {
  const { name, dependencies, peerDependencies, peerDependenciesMeta } = readManifest(folder);
  const peers = Object.keys(peerDependencies ?? {}).filter((peer) => !peerDependenciesMeta?.[peer]?.optional);
  return [...Object.keys(dependencies ?? {}), ...peers]
    .map((needed) => join(folder.slice(0, -name.length), needed))
    .filter((link) => existsSync(link))
    .map((link) => realpathSync(link));
}
