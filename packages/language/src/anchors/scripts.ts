import { setOf } from "../text/patterns";

const COMMAND = /(?<![\w./-])(npm|pnpm|yarn|bun|composer|make|just)(?=((?: {1,3}[\w@:./=*-]{1,80}){1,8}))/g;
const NAME = /^[A-Za-z][\w:-]*$/;
const TAKES_VALUE = setOf("--filter, -F, -C, --dir, --cwd, --prefix, --workspace, workspace, -f, --file");
const BUILT_IN = setOf(`
  add, audit, bin, cache, ci, config, create, dedupe, deploy, dlx, doctor, env, exec, fetch, global, help, i
  import, info, init, install, licenses, link, list, ll, login, logout, ls, node, outdated, pack, patch, plugin
  patch-commit, approve-builds, prune, publish, rebuild, remove, rm, root, self-update, set, setup, store, un
  uninstall, unlink, up, update, upgrade, upgrade-interactive, version, view, why, workspaces`);
/** Names that, in prose, can hardly be anything else after a runner. */
const USUAL = setOf(
  "build, test, dev, start, lint, format, fmt, typecheck, migrate, seed, e2e, bench, codegen",
);
const COMMON_WORDS = setOf(`
  a, an, the, and, or, but, to, for, in, on, of, at, as, by, with, from, is, are, was, it, its, this, that, not
  if, when, before, after, instead, only, sure, one, once, all, here, now, first, again, command, commands
  script, scripts, rather, because, so, everywhere`);
const RUN_BEFORE = /(?:\b(?:run|runs|running|ran|execute|via)|运行|执行|跑)\s?$/i;

/** The scripts and targets that the commands in a text run. */
export function scriptsIn(text: string, isCode: boolean): string[] {
  return [...text.matchAll(COMMAND)].flatMap(({ 1: runner = "", 2: rest = "", index }) => {
    const [first = "", second = ""] = operands(rest);
    const hasTargets = runner === "make" || runner === "just";
    const isSpelledOut = !hasTargets && (first === "run" || first === "run-script");
    const name = (isSpelledOut ? second : first).replace(/[.:]{1,3}$/, "");
    if (!NAME.test(name) || (!isCode && COMMON_WORDS.has(name))) return [];
    if (isSpelledOut) return name;
    if (runner === "npm") return name === "test" || name === "start" ? name : [];
    if (runner === "bun" || runner === "composer" || (!hasTargets && BUILT_IN.has(name))) return [];

    if (isCode || RUN_BEFORE.test(text.slice(Math.max(0, index - 10), index))) return name;
    // "Make test data" and "just build it" are English, unless the sentence ends there.
    if (hasTargets) return runner === "make" && USUAL.has(name) && isLast(first, second) ? name : [];
    return USUAL.has(name) || name.includes(":") ? name : [];
  });
}

function operands(rest: string): string[] {
  const words = rest.trim().split(/ +/);
  const isOption = (word: string, before = "") =>
    /^-|=/.test(word) || TAKES_VALUE.has(word) || TAKES_VALUE.has(before);
  return words.filter((word, index) => !isOption(word, words[index - 1]));
}

function isLast(word: string, next: string): boolean {
  return !next || word.endsWith(".") || COMMON_WORDS.has(next);
}
