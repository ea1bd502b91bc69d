import { termsOf } from "./terms";

/** Turns a text's index terms back into its own words, so that people read "charge" and not its stem. */
export function spellingIn(text: string): (term: string) => string {
  const words = new Map<string | undefined, string>();
  for (const [word] of text.matchAll(/\p{Script=Latin}+/gu)) {
    const [term] = termsOf(word);
    if (!words.has(term)) words.set(term, word.toLowerCase());
  }
  return (term) => words.get(term) ?? term;
}
