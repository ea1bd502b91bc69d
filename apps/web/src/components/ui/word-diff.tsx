import { diffArrays } from "diff";
import type { ReactNode } from "react";

// Chinese has no spaces, so words are found by dictionary.
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), (word) => word.segment);

/** One side of a change, with the words that the other side lacks marked. */
export function WordDiff({
  before,
  after,
  side,
}: {
  before: string;
  after: string;
  side: "before" | "after" | "both";
}): ReactNode {
  let offset = 0;
  return diffArrays(wordsOf(before), wordsOf(after)).map(({ value: words, added, removed }) => {
    const value = words.join("");
    offset += value.length;
    if (removed)
      return (
        side !== "after" && (
          <del key={offset} className="rounded-sm bg-bad/15 text-bad">
            {value}
          </del>
        )
      );
    if (added)
      return (
        side !== "before" && (
          <ins key={offset} className="rounded-sm bg-good/15 text-good no-underline">
            {value}
          </ins>
        )
      );
    return value;
  });
}
