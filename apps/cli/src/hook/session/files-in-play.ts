import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";

const MAX_FILES = 30;

/** Adds the newly named paths that lie in the repository to `known`, and keeps the latest. */
export function filesInPlay(known: string[], named: string[], root: string, cwd: string): string[] {
  const realCwd = existsSync(cwd) ? realpathSync(cwd) : cwd;
  const added = named.slice(-MAX_FILES).flatMap((path) => {
    // The root is a real path, while the tool may name files through a linked folder.
    const fromCwd = resolve(realCwd, path.startsWith(cwd + sep) ? relative(cwd, path) : path);
    const isFromRoot = !isAbsolute(path) && !existsSync(fromCwd) && existsSync(join(root, path));
    const file = relative(root, isFromRoot ? join(root, path) : fromCwd).replaceAll(sep, "/");
    const isOutside = /^(?:\.\.(?:\/|$)|$)/.test(file) || isAbsolute(file) || path.startsWith("~");
    return isOutside || file.length > 300 || /[\p{Cc}\p{Cs}]/u.test(file) ? [] : file;
  });
  return [...new Set([...known, ...added].reverse())].slice(0, MAX_FILES).reverse();
}
