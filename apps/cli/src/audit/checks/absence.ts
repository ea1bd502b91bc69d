import { posix } from "node:path";
import { isFileName } from "@memwarden/language/anchors/paths";
import { groupBy } from "../lookup";
import type { ManifestFile } from "../sources/manifests";
import type { RuleFile } from "../sources/rule-files";
import { filesMatching } from "../sources/scope";
import { folderOf, type Tree } from "../sources/tree";
import type { Mention } from "./mentions";

interface Absence {
  /** In doubt, no. */
  isAbsent(mention: Mention, file: RuleFile): boolean;
  /** The path of the only file with this name. */
  namesakeOf(name: string): string | undefined;
}

/** Made by a build or kept by each person, so a fresh checkout lacks them. */
const UNCOMMITTED =
  /(?:^|\/)(?:(?:build|out|tmp|temp|logs?|generated|bin\/Debug)(?:\/|$)|\.env\b(?!\.example)|[^/]*\.local\b)/;
const RUNNERS: [command: RegExp, manifest: RegExp][] = [
  [/\b(?:npm|pnpm|yarn|bun) /, /package\.json$/],
  [/\bmake /, /makefile$/i],
  [/\bjust /, /justfile$/i],
];
/** Programs whose package has another name. */
const PROGRAMS = ["tsc", "changeset", "nest", "ng", "sls", "svelte-kit", "run-p", "run-s"];

export function absenceIn(tree: Tree, manifests: ManifestFile[]): Absence {
  // By the name without its extension, since `lib/db` and `lib/db.js` are both ways to write lib/db.ts.
  const stemOf = (path: string) => path.replace(/(?<=[^/])\.[^./]+$/, "");
  const byStem = groupBy([...tree.files, ...tree.folders], (path) => [posix.basename(stemOf(path))]);
  const folderNames = new Set([...tree.folders].map((path) => posix.basename(path)));
  const dependencies = new Set(manifests.flatMap(({ dependencies }) => dependencies));
  const programs = new Set([...PROGRAMS, ...[...dependencies].flatMap((name) => name.split(/^@|\/|-cli$/))]);

  /** Whether it is there, or might be where the audit does not look. */
  function mayExist(path: string): boolean {
    if (path.startsWith("..") || tree.exists(path)) return true;
    if (tree.isIgnored(path) || tree.isIgnored(`${path}/`) || UNCOMMITTED.test(path)) return true;
    let parent = folderOf(path);
    while (parent && !tree.exists(parent)) parent = folderOf(parent);
    return !tree.folders.has(parent);
  }

  /** Prose often gives only the end of a path. */
  function endsSomePath(name: string): boolean {
    const isModule = !isFileName(posix.basename(name)) || /\.[cm]?js$/.test(name);
    const endings = isModule ? [name, stemOf(name)] : [name];
    const candidates = [name, stemOf(name)].flatMap((form) => byStem.get(posix.basename(form)) ?? []);
    return candidates
      .flatMap((path) => (isModule ? [path, stemOf(path)] : path))
      .some((path) => endings.some((ending) => `/${path}`.endsWith(`/${ending}`)));
  }

  function isPathAbsent(name: string, file: RuleFile, bases: string[]): boolean {
    const [first = "", ...rest] = name.split("/");
    if (dependencies.has(first)) return false;
    // A skill is written for any repository, so only what it brings along can be missed.
    if (
      file.kind === "skill" &&
      !(rest.length > 0 && tree.folders.has(posix.join(folderOf(file.path), first)))
    )
      return false;
    // `owner/repo` and `read/write` look like folders too.
    if (!isFileName(posix.basename(name)) && !(rest.length > 0 && folderNames.has(first))) return false;
    if (name.includes("*")) {
      const folder = folderOf(name.slice(0, name.indexOf("*") + 1));
      return (
        folder !== "" &&
        isPathAbsent(folder, file, bases) &&
        filesMatching(`**/${name}`, "", tree).length === 0
      );
    }
    return !endsSomePath(name) && !bases.some((base) => mayExist(posix.join(base, name)));
  }

  function isScriptAbsent({ name, text }: Mention): boolean {
    const command =
      text
        .split(/`|&&/)
        .find((part) => part.includes(` ${name}`) && RUNNERS.some(([runner]) => runner.test(part))) ?? "";
    const kind = RUNNERS.find(([runner]) => runner.test(command))?.[1];
    const asked = manifests.filter(({ path }) => kind?.test(path));
    // `pnpm vitest` runs a dependency's program.
    const isProgram = programs.has(name) && !/\bnpm /.test(command);
    const isListed = manifests.some(({ scripts }) => scripts.includes(name));
    return asked.length > 0 && asked.every(({ isComplete }) => isComplete) && !isListed && !isProgram;
  }

  return {
    isAbsent(mention, file) {
      const { type } = mention;
      if (type === "script") return file.kind !== "skill" && isScriptAbsent(mention);
      const name = mention.name.replace(/^\/|\/$/g, "");
      // Claude Code looks for an import only beside the file. A reader also tries the top.
      const isExact = type === "import" && file.kind.startsWith("claude");
      const bases = isExact ? [folderOf(file.path)] : [folderOf(file.path), file.scope.folder, ""];
      if (type === "path") return isPathAbsent(name, file, bases);
      if (mention.name.startsWith("/") && !tree.folders.has(name.split("/")[0] ?? "")) return false;
      const paths = bases.map((base) => posix.join(base, name));
      return !paths.filter((path, index) => index === 0 || !path.startsWith("..")).some(mayExist);
    },
    namesakeOf(name) {
      const [only, another] = (byStem.get(stemOf(name)) ?? []).filter(
        (path) => posix.basename(path) === name,
      );
      return another || /^(?:index|main|readme|agents|claude|skill|__init__)\./i.test(name)
        ? undefined
        : only;
    },
  };
}
