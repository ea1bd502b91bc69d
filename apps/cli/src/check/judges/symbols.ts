import { findObjects, readBlobs } from "../../project/git";
import type { Based } from "../history/baselines";
import type { History } from "../history/history";
import { identifiersIn } from "./own-lines";
import { INTACT, type Verdicts } from "./verdict";

/** Documents go on naming a symbol after the code has dropped it. */
const NOT_CODE =
  /\.(?:md|mdx|mdc|rst|txt|adoc|lock|sum|map|snap|svg|csv|jsonl|min\.js)$|-lock\.\w+$|ignore$|(?:^|\/)(?:node_modules|vendor|\.cursorrules|CHANGELOG)(?:\/|$)/;
const MAX_FILE_BYTES = 2_000_000;
const BATCH_BYTES = 32_000_000;

/** Judges symbols that name no file: is each still anywhere in the code, and if not, was it? */
export function judgeSymbols(history: History, anchors: Based[]): Verdicts {
  const { root, tree, changes, graph } = history;
  const nameOf = (anchor: Based): string => identifiersIn(anchor.name).at(-1) ?? "";

  const absent = new Set(anchors.map(nameOf));
  const code = [...tree].flatMap(([path, { type, id }]) =>
    type === "blob" && !NOT_CODE.test(path) ? id : [],
  );
  for (const [, name] of occurrences(root, code, absent)) absent.delete(name);

  // Code that had a symbol and has it no more was changed on the way, so only replaced versions need reading.
  const replaced = changes.flatMap(({ commit, before }) =>
    before && !NOT_CODE.test(before.path) ? { commit, blob: before.blob } : [],
  );
  const holders = new Map([...absent].map((name) => [name, new Set<string>()]));
  for (const [blob, name] of occurrences(
    root,
    replaced.map(({ blob }) => blob),
    absent,
  ))
    holders.get(name)?.add(blob);

  return new Map(
    anchors.map((anchor) => {
      const blobs = holders.get(nameOf(anchor));
      if (!blobs) return [anchor, INTACT];
      const [latest] = graph.after(
        anchor.baseline,
        replaced.filter(({ blob }) => blobs.has(blob)),
      );
      return [anchor, latest && { verdict: "deleted", commit: latest.commit }];
    }),
  );
}

/** Reads a batch at a time, to bound memory, and stops once no name is wanted any more. */
function* occurrences(
  root: string,
  blobs: string[],
  wanted: Set<string>,
): Generator<[blob: string, name: string]> {
  if (wanted.size === 0) return;
  const queue = [...findObjects(root, blobs).values()].filter(({ size }) => size <= MAX_FILE_BYTES);
  while (queue.length > 0 && wanted.size > 0) {
    let bytes = 0;
    const end = queue.findIndex(({ size }) => {
      bytes += size;
      return bytes > BATCH_BYTES;
    });
    const batch = queue.splice(0, end < 0 ? queue.length : end).map(({ id }) => id);
    for (const [blob, text] of readBlobs(root, batch)) {
      if (text.includes("\0")) continue;
      for (const name of identifiersIn(text)) if (wanted.has(name)) yield [blob, name];
    }
  }
}
