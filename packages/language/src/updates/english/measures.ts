import { areSame, isWithin } from "./keys";
import { namesTool } from "./options";
import type { Statement } from "./statement";
import { differingParts, type Time } from "./times";
import { isNumeric, type Value } from "./value";
import { certainIf, doubtfulIf, type Verdict } from "./verdict";

/** After these a number tells which one is meant, and measures nothing. */
export const SERIES =
  /^(?:rfc|pr|issu|ticket|order|item|task|bug|note|fact|topic|number|step|case|invoic|custom|user|chapter|iso)$/;

const DIMENSION = /^(?:duration|bytes|percent|money|character)$/;
/** "42 of its seats" is no new number of seats. */
const PART = / of (?:its|the|their|our|my|his|her) (?!month)/;

/** Whether both values are numbers or times of a sort. "Node 20" is of a sort only with other versions of Node. */
export function areComparable(now: Statement, before: Statement): boolean {
  const values = [now.value, before.value];
  if (!values.every(isNumeric) || values.some(isOneOfSeries)) return false;
  const [labelled, other] =
    now.value.kind === "numbered" && now.value.unit.length > 0 ? [now, before] : [before, now];
  const label = labelled.value.kind === "numbered" ? labelled.value.unit : [];
  if (label.length === 0)
    return (
      values.every(({ kind }) => kind !== "numbered") ||
      values.every(({ unit, time }) => unit.length === 0 && !time)
    );
  if (other.value.unit.length > 0) return other.value.kind === "numbered" && areSame(label, other.value.unit);
  return isWithin(label, [...other.matter, ...(other.former?.unit ?? [])]);
}

/** Whether two different numbers or times for one matter exclude each other. */
export function clashOfMeasures(now: Statement, before: Statement): Verdict {
  const [ours, theirs] = [now.value, before.value];
  const isClear = now.holds === "one" || before.holds === "one" || now.change !== undefined;
  if (ours.time && theirs.time) return clashOfTimes(now, before, ours.time, theirs.time, isClear);
  if (ours.time || theirs.time) {
    // In "moved to 10" the bare number is an hour.
    const [clock, bare] = ours.time ? [ours.time.clock, theirs] : [theirs.time?.clock, ours];
    return clock && bare.unit.length === 0 && !clock.startsWith(`${bare.number}:00`)
      ? certainIf(isClear)
      : undefined;
  }
  if (PART.test(ours.text) !== PART.test(theirs.text)) return undefined;
  if (ours.bound && theirs.bound && ours.bound !== theirs.bound) return undefined;
  if (areSame(ours.unit, theirs.unit)) return certainIf(isClear || ours.unit.length > 0);

  const [short, long] = ours.unit.length < theirs.unit.length ? [ours, theirs] : [theirs, ours];
  if (short.unit.length > 0) return doubtfulIf(now.change !== undefined && isWithin(short.unit, long.unit));
  // "Is 34" and "has 2 children" share only their subject.
  const [counting, bare] = long === ours ? [now, before] : [before, now];
  const isOtherCount =
    bare.link === "be" && counting.link !== "be" && !now.change && !DIMENSION.test(long.unit[0] ?? "");
  return isOtherCount && !isWithin(long.unit, bare.matter) ? undefined : certainIf(isClear);
}

function clashOfTimes(
  now: Statement,
  before: Statement,
  ours: Time,
  theirs: Time,
  isClear: boolean,
): Verdict {
  const parts = differingParts(ours, theirs);
  if (parts.length === 0) return undefined;
  // "At 9 on Mondays" and "at 10 on Fridays" are two cases, unless one is said to have become the other.
  if (parts.length > 1 && parts.includes("day")) return now.change && certainIf(now.change === "announced");
  const keepsAll = Object.keys(theirs).every((part) => part in ours || part === "frequency");
  const isOneDay = ours.day !== undefined && theirs.day === undefined && now.change !== "announced";
  const mayBeBothDays =
    parts[0] === "day" && !now.change && (ours.clock !== undefined || before.holds !== "one");
  return certainIf(
    keepsAll && !isOneDay && !mayBeBothDays && (isClear || parts[0] === "frequency" || !now.scope),
  );
}

function isOneOfSeries({ kind, text, unit, options }: Value): boolean {
  if (kind !== "numbered" || unit.length === 0 || namesTool(options)) return false;
  return SERIES.test(unit.at(-1) ?? "") || (!/\p{Lu}|\d\.\d|\bv\d/u.test(text) && unit[0] !== "node");
}
