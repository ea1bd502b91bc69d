import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { decodeText } from "@memwarden/formats/instructions/index";
import ignore, { type Ignore } from "ignore";

/** A folder's files. Paths start at its top and use `/`. */
export interface Tree {
  root: string;
  files: string[];
  /** The folders that were entered. What lies in any other is unknown. */
  folders: Set<string>;
  exists(path: string): boolean;
  isIgnored(path: string): boolean;
  /** Where a path leads through symlinks. Undefined when that is nowhere, or outside. */
  resolve(path: string): string | undefined;
  /** The text, or why there is none. */
  read(path: string): { text: string } | { problem: string };
}

const MAX_BYTES = 512 * 1024;
/** Installed or generated, whether or not a .gitignore says so. */
const GENERATED =
  `.git node_modules .venv venv __pycache__ site-packages vendor third_party .next .nuxt .turbo .cache
  dist target coverage htmlcov`.split(/\s+/);
/** The tools load these even where git ignores them. */
const TOOL_FOLDER = /(?:^|\/)\.(?:claude|cursor|agents|codex)(?:$|\/(?:rules|skills)(?:\/|$))/;

/** It needs no git. Other repositories inside, such as submodules and worktrees, are left out. */
export function walk(root: string): Tree {
  const files: string[] = [];
  const folders = new Set<string>();
  const ignores = new Map<string, Ignore>();

  function resolve(path: string): string | undefined {
    if (!existsSync(join(root, path))) return undefined;
    const real = relative(root, realpathSync(join(root, path)));
    return real.split(sep)[0] === ".." || isAbsolute(real) ? undefined : real.replaceAll(sep, "/");
  }

  function read(path: string): ReturnType<Tree["read"]> {
    try {
      const stats = statSync(join(root, path));
      if (resolve(path) === undefined) return { problem: "it links to a file outside" };
      if (!stats.isFile()) return { problem: "it is not a file" };
      if (stats.size > MAX_BYTES) return { problem: "it is larger than 512 KB" };
      const text = decodeText(readFileSync(join(root, path)));
      return text === undefined ? { problem: "it is not text" } : { text };
    } catch {
      return { problem: "it cannot be read" };
    }
  }

  function isIgnored(path: string): boolean {
    const segments = path.split("/");
    return segments.some((segment, depth) => {
      const rest = segments.slice(depth).join("/");
      const rules = ignores.get(segments.slice(0, depth).join("/"));
      return GENERATED.includes(segment) || (ignore.isPathValid(rest) && rules?.ignores(rest));
    });
  }

  function enter(folder: string, isLinked: boolean): void {
    const entries = entriesOf(join(root, folder));
    // A submodule that is not checked out is an empty folder.
    if (folder && (entries.length === 0 || entries.some(({ name }) => name === ".git"))) return;
    folders.add(folder);
    const lists = [".gitignore", ...(folder ? [] : [".git/info/exclude"])].map((name) =>
      posix.join(folder, name),
    );
    const rules = lists.filter((list) => existsSync(join(root, list))).map(read);
    if (rules.length > 0)
      ignores.set(folder, ignore().add(rules.map((one) => ("text" in one ? one.text : "")).join("\n")));

    for (const entry of entries) {
      const path = posix.join(folder, entry.name);
      const isTools = TOOL_FOLDER.test(path) && !GENERATED.includes(entry.name);
      // Teams link one folder of rules into each tool's. No second link is followed, so there is no circle.
      const isLink = isTools && !isLinked && entry.isSymbolicLink() && resolve(path) !== undefined;
      if (isLink && statSync(join(root, path)).isDirectory()) enter(path, true);
      else if (!entry.isDirectory()) files.push(path);
      else if (isTools || !isIgnored(`${path}/`)) enter(path, isLinked);
    }
  }

  enter("", false);
  return { root, files, folders, isIgnored, resolve, read, exists: (path) => existsSync(join(root, path)) };
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}
