import { createHash } from "node:crypto";
import { memoize } from "./memoize";
import { normalize } from "./normalize";
import { isCjkCharacter } from "./scripts";
import { align, dependsOnOrder, type Span } from "./statement/align";
import { keysOf } from "./statement/lexicon";
import { omitsOnlyDetail } from "./statement/omissions";
import { recast, verbFor } from "./statement/recast";
import { agreeInTense } from "./statement/tense";
import { type Unit, unitsOf } from "./statement/units";
import { inPlainOrder } from "./statement/word-order";

type Reading = { units: Unit[]; keys: ReadonlySet<string> };
type Statement = { plain: Reading; recast: Reading; ordered: boolean };

const LINKING_WORDS = keysOf("of, in, to, by, for, from, with, as, via, use");
const MIN_WORDS_IN_PART = 2;

const statementOf = memoize((text: string): Statement => {
  const units = inPlainOrder(unitsOf(text));
  return { plain: readingOf(units), recast: readingOf(recast(units)), ordered: dependsOnOrder(text) };
}, 500_000);

/** An index key for finding candidate duplicates. It ignores order, so `isSameStatement` must confirm. */
export function fingerprintOf(text: string): string {
  const keys = new Set([...statementOf(text).plain.keys].map(verbFor));
  const words = [...keys].filter((key) => !LINKING_WORDS.has(key)).sort();
  const content = words.join(" ") || literal(text);
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** Whether each text says all that the other does. */
export function isSameStatement(a: string, b: string): boolean {
  return restates(a, b) && restates(b, a);
}

/**
 * Whether a draft says nothing that a known text does not: a slight rewording, or a substantial part.
 * In doubt the answer is no, since taking an update for an echo loses it.
 */
export function restates(draft: string, known: string): boolean {
  const said = statementOf(draft);
  const held = statementOf(known);
  if (said.plain.units.length === 0)
    return held.plain.units.length === 0 && literal(draft) === literal(known);
  // Recasting moves the joints that show what is mere detail, so it serves only to compare whole texts.
  return said.recast.units.length === held.recast.units.length
    ? follows(said.recast, held.recast, held.ordered)
    : follows(said.plain, held.plain, held.ordered);
}

function follows(said: Reading, held: Reading, ordered: boolean): boolean {
  if (said.units.length > held.units.length || said.units.some((unit) => !held.keys.has(unit.key)))
    return false;

  const spans = align(said.units, held.units);
  if (!spans || (ordered && !isInOrder(spans))) return false;
  const counterparts = spans.flatMap(({ start, end }) => held.units.slice(start, end));
  if (!agreeInTense(said.units, counterparts)) return false;
  // A negation turns the stronger word into the weaker claim.
  if (isStronger(said.units, counterparts) || (said.keys.has("not") && isStronger(counterparts, said.units)))
    return false;
  if (said.units.length === held.units.length) return true;
  return wordCount(said.units) >= MIN_WORDS_IN_PART && omitsOnlyDetail(spans, held.units);
}

function readingOf(units: Unit[]): Reading {
  return { units, keys: new Set(units.map((unit) => unit.key)) };
}

function isStronger(units: Unit[], counterparts: Unit[]): boolean {
  return units.some((unit, index) => unit.stronger && !counterparts[index]?.stronger);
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
