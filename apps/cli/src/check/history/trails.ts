import { findObjects } from "../../project/git";
import type { Based } from "./baselines";
import type { Change } from "./changes";
import type { History } from "./history";

/** What became of a file or folder since a baseline. */
export interface Trail {
  path: string;
  /** Where it is now. Undefined when it is gone. */
  now?: string;
  /** A file's contents, oldest first. One that was not yet committed at the baseline starts with its first. */
  blobs: string[];
  /** Its contents in the writer's own commit, where that was squashed or rebased but is still at hand. */
  writersBlob?: string;
  /** Newest first. */
  changes: Change[];
}

/** Bounds the work for a name such as `index.ts`. Files that still exist come first. */
const MAX_NAMESAKES = 20;

/** For each anchor, a trail for each path that it may mean. A short name matches at any depth. */
export function followPaths(history: History, paths: Map<Based, string>): Map<Based, Trail[]> {
  const searches = [...paths].map(([anchor, name]) => {
    const namesakes = history.pathsEndingIn(name).filter((path) => path !== name);
    return { anchor, name, candidates: [name, ...namesakes.slice(0, MAX_NAMESAKES)] };
  });
  const lookUps = searches.flatMap(({ anchor, candidates }) =>
    [anchor.baseline?.id, anchor.commit].flatMap((id) =>
      id ? candidates.map((path) => `${id}:${path}`) : [],
    ),
  );
  const objects = findObjects(history.root, lookUps);

  function trailOf(anchor: Based, path: string): Trail | undefined {
    const first = objects.get(`${anchor.baseline?.id}:${path}`)?.id;
    const { now, changes } = follow(history, anchor, path);
    if (!first && !now && changes.length === 0) return undefined;
    const later = changes.toReversed().flatMap(({ after }) => after?.blob ?? []);
    const writersBlob = objects.get(`${anchor.commit}:${path}`)?.id;
    return { path, now, blobs: first ? [first, ...later] : later, writersBlob, changes };
  }

  return new Map(
    searches.map(({ anchor, name, candidates }) => {
      const exact = trailOf(anchor, name);
      return [anchor, exact ? [exact] : candidates.flatMap((path) => trailOf(anchor, path) ?? [])];
    }),
  );
}

function follow(history: History, anchor: Based, start: string): { now?: string; changes: Change[] } {
  let changes: Change[] = [];
  const visited = new Set<string>();
  for (let path: string | undefined = start; path && !visited.has(path); ) {
    visited.add(path);
    const own = history.changesTo(path, anchor);
    changes = [...own, ...changes];
    if (history.tree.has(path)) return { now: path, changes };
    path = own.find(({ before, after }) => before?.path === path && after?.path !== path)?.after?.path;
  }
  return { changes };
}
