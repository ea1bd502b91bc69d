import { isAbsolute, posix, relative } from "node:path";
import type { Based } from "./history/baselines";
import type { History } from "./history/history";

/** The anchors for each judge, with their paths as git spells them. */
interface Sorted {
  files: Map<Based, string>;
  definitions: Map<Based, string>;
  symbols: Based[];
  listings: Based[];
}

const WORD = /^[\w$]+$/;
const OUTSIDE = /^(?:\.\.?(?:\/|$)|[~/])|:\/|[\0\n\r]/;

export function sortAnchors(history: History, anchors: Based[]): Sorted {
  const sorted: Sorted = { files: new Map(), definitions: new Map(), symbols: [], listings: [] };
  const addPath = (paths: Map<Based, string>, anchor: Based, name: string): void => {
    const path = withinRepository(history.root, name);
    if (path) paths.set(anchor, path);
  };

  for (const anchor of anchors) {
    const { type, name, given } = anchor;
    if (type === "script" || type === "dependency") sorted.listings.push(anchor);
    else if (given && WORD.test(name)) {
      // A writer's single word may be a folder or a symbol, and only the repository can tell.
      const isPath = history.pathsEndingIn(name).length > 0;
      if (isPath || type === "file") sorted.files.set(anchor, name);
      if (!isPath) sorted.symbols.push(anchor);
    } else if (type === "file") addPath(sorted.files, anchor, name);
    else if (name.includes("#")) addPath(sorted.definitions, anchor, name.slice(0, name.lastIndexOf("#")));
    else sorted.symbols.push(anchor);
  }
  return sorted;
}

/** Undefined for a URL, and for a place outside the repository. */
function withinRepository(root: string, name: string): string | undefined {
  const own = isAbsolute(name) ? relative(root, name).replaceAll("\\", "/") : name;
  const path = posix.normalize(own).replace(/\/$/, "");
  return OUTSIDE.test(path) ? undefined : path;
}
