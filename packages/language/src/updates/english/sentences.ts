import { plain } from "../../cues/prose";
import { anyOf } from "../../text/patterns";

/** No plain statement is longer, and the bound keeps every later pattern cheap. */
const MAX_SENTENCE = 400;
const MAX_SENTENCES = 24;

const ABBREVIATION = anyOf(
  "[A-Z], Mr, Mrs, Ms, Dr, Prof, St, Jr, Sr, Inc, Ltd, Co, No, vs, e\\.g, i\\.e, [ap]\\.m",
);
const END = new RegExp(
  String.raw`(?<=[.!?])(?<!(?:^|[ .(])${ABBREVIATION}\.) (?!(?:is|was)\b)|\n|; |(?<= (?:is|are) gone), `,
);
const DECORATION = /^[-*•] |\*\*/g;

/** The first sentences of a text, without their full stops. One that is too long to read comes out empty. */
export function sentencesOf(text: string): string[] {
  return plain(text.slice(0, MAX_SENTENCE * MAX_SENTENCES))
    .split(END, MAX_SENTENCES)
    .map((sentence) =>
      sentence.length > MAX_SENTENCE ? "" : sentence.replace(DECORATION, "").replace(/[.!]$/, ""),
    );
}
