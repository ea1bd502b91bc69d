import { existsSync, lstatSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { currentLauncher } from "../connect/launcher";
import { writeAtomically } from "../files/write-atomically";
import { git, tryGit } from "../project/git";
import { Failure } from "../terminal/failure";

const HOOKS = ["post-merge", "post-commit"];
/** A folder of hooks may serve other repositories, or be committed. The lines act only where this is set. */
const SWITCH = "memwarden.check";
const SHEBANG = "#!/bin/sh\n";
const SHELL = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/;
const [BEGIN, END] = ["# memwarden check: begin", "# memwarden check: end"];
const OUR_LINES = new RegExp(`^${BEGIN}\\n[^]*?^${END}\\n`, "m");

/** Answers with the hooks' files. `options` are passed on to each check. */
export function installHooks(root: string, options: string[]): string[] {
  const files = hookFiles(root);
  const lines = linesFor(options);
  // Both are planned before either is written, so that a refusal leaves nothing half done.
  const planned = files.map((file) => ({ file, text: withLines(file, lines) }));
  for (const { file, text } of planned) writeAtomically(file, text, existsSync(file) ? undefined : 0o755);
  git(root, ["config", "--local", SWITCH, "true"]);
  return files;
}

/** Answers with the files that it changed. */
export function uninstallHooks(root: string): string[] {
  tryGit(root, ["config", "--local", "--unset", SWITCH]);
  const scope = tryGit(root, ["config", "--show-scope", "core.hooksPath"]) ?? "";
  if (/^(?:global|system)/.test(scope)) return [];

  const files = hookFiles(root).filter(
    (file) => existsSync(file) && OUR_LINES.test(readFileSync(file, "utf8")),
  );
  for (const file of files) {
    const rest = readFileSync(file, "utf8").replace(OUR_LINES, "");
    if (rest === SHEBANG && !lstatSync(file).isSymbolicLink()) rmSync(file);
    else writeAtomically(file, rest);
  }
  return files;
}

function hookFiles(root: string): string[] {
  const folder = resolve(root, git(root, ["rev-parse", "--git-path", "hooks"]).trim());
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Failure("failed", `Git's hooks are turned off here: core.hooksPath is ${folder}.`);
  return HOOKS.map((name) => join(folder, name));
}

/** The check runs in the background, and not for each step of a rebase, when HEAD is detached. */
function linesFor(options: string[]): string {
  const { command, args, env } = currentLauncher();
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  const check = [...variables, ...[command, ...args, "check", "--quiet", ...options].map(quoted)].join(" ");
  return `${BEGIN}
if [ "$(git config --bool ${SWITCH})" = true ] && git symbolic-ref --quiet HEAD >/dev/null; then
  (${check} </dev/null >/dev/null 2>&1 &)
fi
${END}
`;
}

/** Ours go first, since a hook may end with `exit` or `exec`. */
function withLines(file: string, lines: string): string {
  if (!existsSync(file)) return SHEBANG + lines;
  const text = readFileSync(file, "utf8").replace(OUR_LINES, "");
  const shebang = SHELL.exec(text)?.[0] ?? "";
  const remedy = "Nothing was changed. Have it run `memwarden check --quiet` in the background.";
  if ((text.startsWith("#!") && !shebang) || /[\0\uFFFD]/.test(text))
    throw new Failure("failed", `${file} is not a shell script. ${remedy}`);
  if (process.platform !== "win32" && !(statSync(file).mode & 0o100))
    throw new Failure(
      "failed",
      `${file} is not executable, so git skips it. Make it executable, or remove it.`,
    );
  return shebang + lines + text.slice(shebang.length);
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
