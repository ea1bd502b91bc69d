import { createHash } from "node:crypto";
import { memoize } from "./memoize";
import { normalize } from "./normalize";
import { isCjkCharacter } from "./scripts";
import { align, dependsOnOrder, type Span } from "./statement/align";
import { keysOf } from "./statement/lexicon";
import { omitsOnlyDetail } from "./statement/omissions";
import { type Unit, unitsOf } from "./statement/units";
import { inPlainOrder } from "./statement/word-order";

type Statement = { units: Unit[]; keys: ReadonlySet<string>; ordered: boolean; future: boolean };

const LINKING_WORDS = keysOf("of, in, to, by, for, from, with, as");
const FUTURE = /\b(?:will|going to)\b|[将將]/;
const PAST = /\b(?:(?<!\b(?:is|are|be) )[a-z]{2,20}ed|was|were|left|went)\b|[已了]/;
const MIN_WORDS_IN_PART = 2;

const statementOf = memoize((text: string): Statement => {
  const units = inPlainOrder(unitsOf(text));
  return {
    units,
    keys: new Set(units.map((unit) => unit.key)),
    ordered: dependsOnOrder(text),
    future: FUTURE.test(text),
  };
}, 500_000);

/** An index key for finding candidate duplicates. It ignores order, so `isSameStatement` must confirm. */
export function fingerprintOf(text: string): string {
  const words = [...statementOf(text).keys].filter((key) => !LINKING_WORDS.has(key)).sort();
  const content = words.join(" ") || literal(text);
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** Whether each text says all that the other does. */
export function isSameStatement(a: string, b: string): boolean {
  return statementOf(a).units.length === statementOf(b).units.length && restates(a, b) && restates(b, a);
}

/**
 * Whether a draft says nothing that a known text does not: a slight rewording, or a substantial part.
 * In doubt the answer is no, since taking an update for an echo loses it.
 */
export function restates(draft: string, known: string): boolean {
  const said = statementOf(draft);
  const held = statementOf(known);
  if (said.units.length === 0) return held.units.length === 0 && literal(draft) === literal(known);
  if (said.units.length > held.units.length || said.units.some((unit) => !held.keys.has(unit.key)))
    return false;

  // Tense is mostly a matter of wording, but a plan and a thing done are two facts.
  if (held.future !== said.future && PAST.test(held.future ? draft : known)) return false;

  const spans = align(said.units, held.units);
  if (!spans || (held.ordered && !isInOrder(spans))) return false;
  if (said.units.length === held.units.length) return true;
  return wordCount(said.units) >= MIN_WORDS_IN_PART && omitsOnlyDetail(spans, held.units);
}

function isInOrder(spans: Span[]): boolean {
  return spans.every((span, index) => span.start >= (spans[index - 1]?.end ?? 0));
}

function wordCount(units: Unit[]): number {
  return units.reduce((count, unit) => count + (isCjkCharacter(unit.key) ? 0.5 : 1), 0);
}

/** All there is to compare in a text that has no content words. */
function literal(text: string): string {
  return normalize(text).toLowerCase().replace(/\s+/g, " ").trim();
}
