import { tellingTermsOf } from "./generic-terms";
import { memoize } from "./memoize";
import { isWord, termsOf } from "./terms";

const wordsIn = memoize((text) => new Set(termsOf(text).filter(isWord)), 4_000_000);
const tellingIn = memoize((text) => {
  const words = [...wordsIn(text)];
  // A number says little in a query, but in a statement it is often the point.
  return [
    ...new Set([
      ...tellingTermsOf(termsOf(text)).filter(isWord),
      ...words.filter((word) => /^\d/.test(word)),
    ]),
  ];
}, 500_000);

/** The telling terms of `text` that `other` has too. */
export function termsShared(text: string, other: string): string[] {
  const words = wordsIn(other);
  return tellingIn(text).filter((term) => words.has(term));
}

/** How much of what `text` says is found in `other`, from 0 to 1. */
export function shareFoundIn(text: string, other: string): number {
  return termsShared(text, other).length / Math.max(1, tellingIn(text).length);
}

export interface Segment {
  text: string;
  marked: boolean;
}

/** The text, whole, in stretches that have one of the terms and stretches that have none. */
export function marking(text: string, terms: string[]): Segment[] {
  const wanted = new Set(terms);
  const has = (part: string): boolean => termsOf(part).some((term) => isWord(term) && wanted.has(term));
  const parts = text.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+|[^\p{L}\p{N}]+/gu) ?? [];
  const isHan = (index: number): boolean => /^\p{sc=Han}$/u.test(parts[index] ?? "");
  const pairHas = (index: number): boolean =>
    isHan(index) && isHan(index + 1) && has(`${parts[index]}${parts[index + 1]}`);

  const segments: Segment[] = [];
  for (const [index, part] of parts.entries()) {
    const marked = isHan(index) ? pairHas(index - 1) || pairHas(index) : has(part);
    const last = segments.at(-1);
    if (last?.marked === marked) last.text += part;
    else segments.push({ text: part, marked });
  }
  return segments;
}
