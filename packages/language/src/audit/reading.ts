import { claimsOf } from "../rules/claims";
import { type Position, positionOf } from "../rules/position";
import { memoize } from "../text/memoize";

/** A longer text lays down too many things to be compared as one rule. */
export const MAX_RULE_LENGTH = 500;

export const positionsIn = memoize(
  (text: string): Position[] => (text.length > MAX_RULE_LENGTH ? [] : claimsOf(text, false).map(positionOf)),
  2_000_000,
);
