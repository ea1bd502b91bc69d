import { plain } from "../cues/prose";
import { claimsOf } from "../rules/claims";
import { type Position, positionOf } from "../rules/position";
import { memoize } from "../text/memoize";

/** A longer text lays down too many things to be compared as one rule. */
export const MAX_RULE_LENGTH = 500;

export const positionsIn = memoize(
  (text: string): Position[] => (text.length > MAX_RULE_LENGTH ? [] : claimsOf(text, false).map(positionOf)),
  2_000_000,
);

/** "Lint before test" has the words of "test before lint", so each such word is kept with its object. */
export function directionsIn(text: string): string {
  const directed =
    /\b(?:before|after|than|over|from|into|to|unless|without|only) (?:the |an? |you |every |each |any )?\S{1,4}|.{2}(?=之?[前后])之?[前后]|[先从到比].{2}/g;
  const found = plain(text).toLowerCase().match(directed) ?? [];
  return found
    .map((words) => words.replace(/ (?:the|an?|you|every|each|any)(?= )|之/g, ""))
    .sort()
    .join();
}
