import picomatch from "picomatch";
import type { Based } from "../history/baselines";
import type { History } from "../history/history";
import { followPaths, type Trail } from "../history/trails";
import { judgeMissing } from "./missing";
import { INTACT, mildest, renamed, unchanged, type Verdict, type Verdicts } from "./verdict";

const GLOB = /[*?[{]/;

/** Judges files, folders and globs. A name is tried as it stands first, since `[id].ts` is a file's name too. */
export function judgeFiles(history: History, paths: Map<Based, string>): Verdicts {
  const verdicts: Verdicts = new Map();
  const missing = new Map<Based, string>();
  const trails = followPaths(history, paths);
  for (const [anchor, path] of paths) {
    const own = trails.get(anchor) ?? [];
    const asGlob = own.length === 0 && GLOB.test(path) && judgeGlob(history, anchor, path);
    if (own.length > 0) verdicts.set(anchor, mildest(own.map((trail) => judgeTrail(history, anchor, trail))));
    else if (asGlob) verdicts.set(anchor, asGlob);
    else missing.set(anchor, path);
  }
  return new Map([...verdicts, ...judgeMissing(history, missing)]);
}

function judgeTrail(history: History, anchor: Based, trail: Trail): Verdict | undefined {
  const { path, now, blobs, writersBlob, changes } = trail;
  const commit = changes[0]?.commit;
  if (!now) return { verdict: "deleted", commit };
  if (now !== path) return renamed(trail);
  const entry = history.tree.get(path);
  if (entry?.type !== "blob" || entry.id === writersBlob) return INTACT;
  return entry.id === (blobs[0] ?? entry.id) ? unchanged(anchor) : { verdict: "changed", commit };
}

function judgeGlob(history: History, anchor: Based, glob: string): Verdict | undefined {
  const matches = picomatch(glob.includes("/") ? glob : `**/${glob}`, { dot: true, nonegate: true });
  for (const path of history.tree.keys()) if (matches(path)) return INTACT;
  const departures = history.changes.filter(({ before }) => before && matches(before.path));
  const [latest] = history.graph.after(anchor.baseline, departures);
  return latest && { verdict: "deleted", commit: latest.commit };
}
