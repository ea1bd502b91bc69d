import { termsOf } from "../text/terms";
import type { Change } from "./types";

/** Whether a text still takes the old value for granted. */
export function reliesOn(text: string, { from, to }: Change): boolean {
  return from !== undefined && namesAsCurrent(text, from) && !(to && namesAsCurrent(text, to));
}

/** Words of which a text must contain at least one for `reliesOn` to be true. */
export function wordsToLookUp({ from }: Change): string[] {
  return from ? [from] : [];
}

/** Whether a text names this package or script as something still in use. */
export function namesAsCurrent(text: string, name: string): boolean {
  const terms = termsOf(text);
  return termsOf(name).every((term) => terms.includes(term));
}
