import { cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { copyPackages } from "./copy-packages.mjs";
import { BUILT_WEB, ROOT, readManifest, WEB } from "./environment.mjs";

const NEXT = join(WEB, ".next");
const STANDALONE = join(NEXT, "standalone");
const NOT_RUN = /^node_modules$|\.map$|\.nft\.json$/;

/**
 * Turns Next.js's standalone output into dist/web, which has no links and no path of this machine, so that
 * npm can pack it. It lies as deep as apps/web, since the build finds the root by counting folders.
 */
export function exportWeb() {
  const built = join(STANDALONE, "apps", "web", ".next");
  const target = join(BUILT_WEB, ".next");
  rmSync(BUILT_WEB, { recursive: true, force: true });
  cpSync(built, target, { recursive: true, filter: (path) => !NOT_RUN.test(relative(built, path)) });
  cpSync(join(NEXT, "static"), join(target, "static"), { recursive: true });

  const externals = externalsOf(join(NEXT, "node_modules"));
  const next = realpathSync(join(WEB, "node_modules", "next"));
  copyPackages([next, ...externals.values()], STANDALONE, join(BUILT_WEB, "node_modules"));

  const renames = [...externals].map(([alias, folder]) => [alias, readManifest(folder).name]);
  for (const file of readdirSync(join(target, "server"), { recursive: true }))
    if (file.endsWith(".js")) replaceIn(join(target, "server", file), renames);
  replaceIn(join(target, "required-server-files.json"), [
    [JSON.stringify(resolve(ROOT)).slice(0, -1), '"/memwarden'],
  ]);
}

/**
 * The build asks for each package that it did not bundle by an alias, which is a link in `modules`.
 * @param {string} modules
 * @returns {Map<string, string>} The package's folder, by its alias.
 */
function externalsOf(modules) {
  const aliases = readdirSync(modules).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(modules, name)).map((inner) => `${name}/${inner}`) : name,
  );
  return new Map(aliases.map((alias) => [alias, realpathSync(join(modules, alias))]));
}

/**
 * @param {string} file
 * @param {string[][]} replacements
 */
function replaceIn(file, replacements) {
  const before = readFileSync(file, "utf8");
  const after = replacements.reduce((text, [from, to]) => text.replaceAll(from, to), before);
  if (after !== before) writeFileSync(file, after);
}
