import { existsSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, tryGit } from "../../project/git";
import type { Based } from "../history/baselines";
import { type History, withFolders } from "../history/history";
import type { Verdicts } from "./verdict";

/**
 * Paths that git has not held since their baseline. One from a memory's text may be no path at all. A given
 * one is deleted, unless it lives where this history does not look.
 */
export function judgeMissing(history: History, paths: Map<Based, string>): Verdicts {
  const { root, tree } = history;
  const isBeyondGit = (path: string): boolean =>
    existsSync(join(root, path)) ||
    // A submodule, or a link to a folder.
    withFolders(path).some((folder) => tree.has(folder) && tree.get(folder)?.type !== "tree");
  const lost = [...paths].filter(
    ([anchor, path]) => anchor.given && !anchor.isFromElsewhere && !isBeyondGit(path),
  );

  // A fresh clone has no ignored files, which says nothing about them. The slash lets a rule for folders match.
  const asked = lost.map(([, path]) => `./${path}\0./${path}/\0`).join("");
  const answer = tryGit(
    root,
    ["--no-literal-pathspecs", "check-ignore", "--no-index", "--stdin", "-z"],
    asked,
  );
  const ignored = new Set(entriesOf(answer ?? "").map((path) => path.replace(/^\.\/|\/$/g, "")));
  return new Map(
    lost.flatMap(([anchor, path]) => (ignored.has(path) ? [] : [[anchor, { verdict: "deleted" }]])),
  );
}
