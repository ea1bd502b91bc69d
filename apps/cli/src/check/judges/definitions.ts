import { readBlobs } from "../../project/git";
import type { Based } from "../history/baselines";
import type { History } from "../history/history";
import { followPaths, type Trail } from "../history/trails";
import { judgeMissing } from "./missing";
import { linesOf } from "./own-lines";
import { INTACT, mildest, renamed, unchanged, type Verdict, type Verdicts } from "./verdict";

type Blob = string | undefined;

/** Judges `path#symbol` by the symbol's own lines, whatever happened to the rest of its file. */
export function judgeDefinitions(history: History, paths: Map<Based, string>): Verdicts {
  const trails = followPaths(history, paths);
  const pairs = [...trails].flatMap(([anchor, own]) => own.map((trail) => ({ anchor, trail })));
  const current = (trail: Trail): Blob => history.tree.get(trail.now ?? "")?.id;

  const texts = new Map<Blob, string>();
  function load(blobs: Blob[]): void {
    const named = blobs.filter((blob) => blob !== undefined);
    for (const [blob, text] of readBlobs(history.root, named)) texts.set(blob, text);
  }
  const linesIn = (blob: Blob, { name }: Based): string =>
    linesOf(name.slice(name.lastIndexOf("#") + 1), texts.get(blob) ?? "");

  load(pairs.flatMap(({ trail }) => [trail.blobs[0], trail.writersBlob, current(trail)]));
  // Most symbols are as they were, and only the others need the versions in between.
  const unsettled = pairs.filter(({ anchor, trail }) => {
    const lines = linesIn(current(trail), anchor);
    return !lines || lines !== linesIn(trail.blobs[0], anchor);
  });
  load(
    unsettled.flatMap(({ trail }) =>
      trail.changes.flatMap(({ before, after }) => [before?.blob, after?.blob]),
    ),
  );

  function judge(anchor: Based, trail: Trail): (Verdict | undefined)[] {
    const { path, now, blobs, writersBlob, changes } = trail;
    const lines = linesIn(current(trail), anchor);
    // A symbol that was not yet committed at the baseline starts with the first version that has it.
    const first = blobs.find((blob) => linesIn(blob, anchor));
    const byLatestEdit = (verdict: Verdict["verdict"]): Verdict => {
      const edit = changes.find(
        ({ before, after }) => linesIn(before?.blob, anchor) !== linesIn(after?.blob, anchor),
      );
      return { verdict, commit: edit?.commit };
    };
    if (!lines) return first || (!now && anchor.given) ? [byLatestEdit("deleted")] : [];
    if (now !== path) return [renamed(trail)];
    if (lines === linesIn(writersBlob, anchor)) return [INTACT];
    return [!first || lines === linesIn(first, anchor) ? unchanged(anchor) : byLatestEdit("changed")];
  }

  const verdicts = judgeMissing(
    history,
    new Map([...paths].filter(([anchor]) => !trails.get(anchor)?.length)),
  );
  for (const [anchor, own] of trails) {
    if (own.length > 0) verdicts.set(anchor, mildest(own.flatMap((trail) => judge(anchor, trail))));
  }
  return verdicts;
}
