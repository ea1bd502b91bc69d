import { posix } from "node:path";
import {
  type InstructionDocument,
  type InstructionKind,
  locate,
  readInstructions,
} from "@memwarden/formats/instructions/index";
import { type Scope, scopeOfGlobs } from "./scope";
import { type Statement, statementsOf } from "./statements";
import { folderOf, isWithin, type Tree } from "./tree";

export interface RuleFile extends InstructionDocument {
  /** Through symlinks, so that a file with two names is one file. */
  path: string;
  /** An imported file has the kind and scope of the one that imports it. */
  kind: InstructionKind;
  scope: Scope;
  /** The files that it imports, as far as they exist. */
  imports: string[];
  statements: Statement[];
}

export interface RuleFiles {
  files: RuleFile[];
  skipped: { file: string; problem: string }[];
  brokenLinks: string[];
}

/** Instruction files in these folders belong to some other project, for tests or for copying. */
const SPECIMENS = /(?:^|\/)(?:_*fixtures?_*|testdata|templates?)(?:\/|$)/;
const PROSE = /\.(?:md|mdc|mdx|markdown|txt)$|(?:^|\/)\.?[^./]+$/i;

/** The instruction files that hold in `focus` or below it, and all that they import. */
export function readRuleFiles(tree: Tree, focus: string): RuleFiles {
  const files = new Map<string, RuleFile>();
  const skipped = new Map<string, string>();
  const brokenLinks: string[] = [];

  function load(name: string, kind: InstructionKind, folder: string, inherited?: Scope): void {
    const path = tree.resolve(name) ?? name;
    if (files.has(path) || skipped.has(path)) return;
    const document = readDocument(tree, path, inherited ? undefined : kind);
    if ("problem" in document) return void skipped.set(path, document.problem);

    const scope = inherited ?? {
      ...scopeOfGlobs(document.globs, folder, tree),
      task: kind === "skill" || document.loaded === "on-request" ? path : undefined,
      overrides: kind === "claude-local" || kind === "agents-override" || undefined,
    };
    const imports = document.instructions
      .flatMap(({ references }) => references)
      .filter(({ type, target }) => type === "import" && !/^[~/]/.test(target))
      .flatMap(({ target }) => tree.resolve(posix.join(folderOf(path), target)) ?? []);
    const statements = statementsOf(path, document.instructions, scope);
    files.set(path, { ...document, path, kind, scope, imports, statements });
  }

  for (const path of tree.files) {
    const { kind, folder = "" } = locate(path) ?? {};
    if (!kind || !(isWithin(folder, focus) || isWithin(focus, folder))) continue;
    if (SPECIMENS.test(folder.slice(focus.length))) continue;
    if (tree.exists(path)) load(path, kind, folder);
    else brokenLinks.push(path);
  }
  // The loop also visits what it adds, and adds no file twice.
  for (const { imports, kind, scope } of files.values())
    for (const path of imports)
      if (PROSE.test(path) && !tree.folders.has(path)) load(path, kind, scope.folder, scope);

  return {
    files: [...files.values()],
    skipped: [...skipped].map(([file, problem]) => ({ file, problem })),
    brokenLinks,
  };
}

/** The document, or why there is none. */
export function readDocument(
  tree: Tree,
  path: string,
  kind?: InstructionKind,
): InstructionDocument | { problem: string } {
  const content = tree.read(path);
  try {
    return "text" in content ? readInstructions(content.text, kind) : content;
  } catch (error) {
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  }
}
