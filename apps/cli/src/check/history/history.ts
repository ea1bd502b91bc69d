import { posix } from "node:path";
import { entriesOf, git } from "../../project/git";
import type { Based } from "./baselines";
import { type Change, changesBetween } from "./changes";
import type { Graph } from "./graph";

interface Entry {
  /** A submodule is a `commit`. */
  type: string;
  id: string;
}

/** The files of the commit being checked, and what happened to files since the oldest baseline. */
export class History {
  readonly root: string;
  readonly head: string;
  readonly graph: Graph;
  /** Every file and folder that there is now. */
  readonly tree = new Map<string, Entry>();
  readonly changes: Change[];
  readonly #changesByPath = new Map<string, Change[]>();
  readonly #pathsByName = new Map<string, string[]>();

  constructor(root: string, head: string, graph: Graph, anchors: Based[]) {
    this.root = root;
    this.head = head;
    this.graph = graph;
    for (const entry of entriesOf(git(root, ["ls-tree", "-r", "-t", "-z", head]))) {
      const [, type = "", id = ""] = entry.split(/\s/, 3);
      this.tree.set(entry.slice(entry.indexOf("\t") + 1), { type, id });
    }
    this.changes = changesBetween(root, graph.commonTo(anchors.map(({ baseline }) => baseline))?.id, head);
    for (const change of this.changes) {
      const paths = [change.before, change.after].flatMap((side) => (side ? withFolders(side.path) : []));
      for (const path of new Set(paths)) append(this.#changesByPath, path, change);
    }
    for (const path of new Set([...this.tree.keys(), ...this.#changesByPath.keys()]))
      append(this.#pathsByName, posix.basename(path), path);
  }

  /** What happened to a file, or within a folder, since an anchor's baseline. Newest first. */
  changesTo(path: string, { baseline }: Based): Change[] {
    return this.graph.after(baseline, this.#changesByPath.get(path) ?? []);
  }

  /** The paths, present or past, that are `name` or end in it. */
  pathsEndingIn(name: string): string[] {
    const namesakes = this.#pathsByName.get(posix.basename(name)) ?? [];
    return namesakes.filter((path) => path === name || path.endsWith(`/${name}`));
  }
}

/** The path itself, then each folder above it. */
export function withFolders(path: string): string[] {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? [path] : [path, ...withFolders(path.slice(0, slash))];
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
