import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** Where a write to `path` lands, through symlinks, even when nothing is there yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  // On Windows, even the top may be missing: a drive that is not there.
  if (dirname(path) === path) return path;
  const folder = realPath(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  return realPath(resolve(folder, readlinkSync(path)));
}
