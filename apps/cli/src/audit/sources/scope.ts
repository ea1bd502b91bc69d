import picomatch from "picomatch";
import { isWithin, type Tree } from "./tree";

/** Where and when instructions hold. */
export interface Scope {
  folder: string;
  /** The files that its globs match, when it has globs. */
  matched?: ReadonlySet<string>;
  /** A skill, or a rule that is loaded on request, holds only for its own task. */
  task?: string;
  /** CLAUDE.local.md and AGENTS.override.md are there to differ from the file beside them. */
  overrides?: boolean;
}

/** When one is `nested` in the other, it is the narrower and wins. When they are `crossing`, nothing settles it. */
export type Overlap = "same" | "nested" | "crossing" | "apart";

export const EVERYWHERE: Scope = { folder: "" };
const overlaps = new WeakMap<Scope, WeakMap<Scope, Overlap>>();

/** Leniently, since the tools differ: from the rule's folder or the top, and `*.ts` at any depth. */
export function filesMatching(glob: string, folder: string, tree: Tree): string[] {
  const bare = glob.replace(/^\.?\//, "").replace(/\/$/, "");
  const forms = [bare, `${bare}/**`, ...(bare.includes("/") ? [] : [`**/${bare}`, `**/${bare}/**`])];
  try {
    const matches = picomatch(forms, { dot: true });
    const start = folder ? folder.length + 1 : 0;
    return tree.files.filter(
      (path) => isWithin(path, folder) && (matches(path.slice(start)) || matches(path)),
    );
  } catch {
    return [];
  }
}

export function scopeOfGlobs(globs: string[], folder: string, tree: Tree): Scope {
  if (globs.length === 0 || globs.some((glob) => /^(?:\*\*\/)?\*{1,2}$/.test(glob))) return { folder };
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  return { folder, matched: new Set(wanted.flatMap((glob) => filesMatching(glob, folder, tree))) };
}

/** Remembered, since it is asked for each pair of sentences and may compare thousands of paths. */
export function overlapOf(a: Scope, b: Scope): Overlap {
  const known = overlaps.get(a) ?? new WeakMap<Scope, Overlap>();
  const overlap = known.get(b) ?? compare(a, b);
  overlaps.set(a, known.set(b, overlap));
  return overlap;
}

function compare(a: Scope, b: Scope): Overlap {
  if (a === b) return "same";
  if ((a.task && b.task) || !(isWithin(a.folder, b.folder) || isWithin(b.folder, a.folder))) return "apart";
  const files = overlapOfFiles(a, b);
  return files !== "apart" && (a.task || b.task || a.overrides !== b.overrides) ? "nested" : files;
}

function overlapOfFiles(a: Scope, b: Scope): Overlap {
  if (!a.matched) return b.matched ? overlapOfFiles(b, a) : a.folder === b.folder ? "same" : "nested";
  const shared = [...a.matched].filter((path) => b.matched?.has(path) ?? isWithin(path, b.folder)).length;
  if (shared === 0) return "apart";
  if (!b.matched) return "nested";
  const covered = [a.matched, b.matched].filter(({ size }) => size === shared).length;
  return covered === 2 ? "same" : covered === 1 ? "nested" : "crossing";
}
