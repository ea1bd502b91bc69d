import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { realPath } from "../files/real-path";

/** Makes git ignore a file of secrets. Many people keep their home folder in a dotfiles repository. */
export function keepOutOfGit(path: string): void {
  refuseIfTracked(path);
  const file = realPath(path);
  const folder = dirname(file);
  const ignoreFile = join(folder, ".gitignore");
  const rules = existsSync(ignoreFile) ? readFileSync(ignoreFile, "utf8") : undefined;
  // In a folder of our own, spooled turns and the database are as private as the keys.
  const isOurs =
    rules === undefined && folder === realPath(dirname(path)) && !existsSync(join(folder, ".git"));
  const rule = isOurs ? "*" : `/${basename(file)}*`;
  if (rules?.split(/\r?\n/).some((line) => line === "*" || line === rule)) return;
  appendFileSync(ignoreFile, `${rules && !rules.endsWith("\n") ? "\n" : ""}${rule}\n`);
}

/** Ignoring does nothing for a file that git already tracks. */
export function refuseIfTracked(path: string): void {
  const file = realPath(path);
  const listing = spawnSync("git", ["ls-files", "--error-unmatch", "--", basename(file)], {
    cwd: dirname(file),
    stdio: "ignore",
  });
  if (listing.status === 0)
    throw new Error(
      `git tracks ${file}, so no key is saved there. Untrack it with \`git rm --cached\`, or set MEMWARDEN_HOME to another folder.`,
    );
}
