import { areSame, isWithin, keysOf } from "./keys";
import { matchOf } from "./matter";
import { namesTool, rivalAmong } from "./options";
import type { Statement } from "./statement";
import { differingParts } from "./times";
import { agree, areEqual, isNumeric, type Value } from "./value";

export type Verdict = "certain" | "doubtful" | undefined;

/** Many tools serve these side by side. */
const BROAD = /^(?:frontend|backend|develop|test|project|app|servic|everyth|work|secur|infra|product|stage)/;
/** After these a number tells which one is meant, and measures nothing. */
const SERIES = /^(?:rfc|pr|issu|ticket|order|item|task|bug|note|fact|topic|number|step|case|invoic|custom|user|chapter|iso)$/;
const LIST = /,| and | or /;

/** Whether what holds now rules out what held before. */
export function clashOf(now: Statement, before: Statement): Verdict {
  const verdict = now.negated || before.negated ? denialOf(now, before) : (withdrawalOf(now, before) ?? rivalryOf(now, before));
  return now.unsure || before.saysMore ? doubted(verdict) : verdict;
}

function doubted(verdict: Verdict): Verdict {
  return verdict && "doubtful";
}

function certainIf(isClear: boolean): Verdict {
  return isClear ? "certain" : "doubtful";
}

/** One says yes and the other no to the same value. */
function denialOf(now: Statement, before: Statement): Verdict {
  if (now.negated === before.negated || !agree(now.value, before.value)) return undefined;
  const match = matchOf(now, before, now.attribute === "" || before.attribute === "");
  const [denied, affirmed] = now.negated ? [now.value, before.value] : [before.value, now.value];
  if (match === "other" || (match === "near" && !(now.change && isWithin(now.matter, before.matter)))) return undefined;
  if (areEqual(denied, affirmed)) return certainIf(match === "same");
  // To dislike spicy food is not to dislike food, while to drop Postgres is to drop Postgres 14.
  if (!isWithin(denied.keys, affirmed.keys)) return undefined;
  return certainIf(match === "same" && now.negated && affirmed.kind === "numbered");
}

/** The later one names the value that it replaces. */
function withdrawalOf(now: Statement, before: Statement): Verdict {
  const { former, value } = now;
  if (!former || !agree(former, before.value) || areEqual(value, before.value)) return undefined;
  if (before.holds === "many" && !areSame(now.matter, before.matter)) return undefined;
  const match = matchOf(now, before, true);
  if (match === "other") return undefined;
  if (match === "near" && isNumeric(former) && former.kind !== "numbered" && !sharesKey(now, before)) return undefined;
  const isWhole = areEqual(former, before.value) || (!LIST.test(before.value.text) && before.value.keys.length <= 3);
  return certainIf(match === "same" && isWhole);
}

/** Two values for a matter that has room for one. */
function rivalryOf(now: Statement, before: Statement): Verdict {
  if (agree(now.value, before.value)) return shorteningOf(now, before);
  const rival = rivalAmong(now.value.options, before.value.options);
  const isVersion = now.value.kind === "numbered" || before.value.kind === "numbered";
  const match = matchOf(now, before, (rival !== undefined && !rival.isState) || isVersion);
  if (match === "other" || now.holds === "many" || before.holds === "many") return undefined;

  const isMeasure = isNumeric(now.value) && isNumeric(before.value);
  const verdict = (isMeasure ? measureOf(now, before) : undefined) ?? (rival ? optionOf(now, before, rival.isState) : isMeasure && !isVersion ? undefined : nameOf(now, before));
  if (match === "same") {
    // "From Redis to Valkey" leaves the database alone, and "from 5 to 9" is not about what was 7.
    if (now.former && !rival) return isOne(before) ? doubted(verdict) : undefined;
    return now.former || LIST.test(before.value.text) && !isOne(before) ? doubted(verdict) : verdict;
  }
  const hasCount = now.value.unit.length > 1 && areSame(now.value.unit, before.value.unit) && now.value.kind === "amount";
  const isLinked = rival ? !rival.isState : isMeasure && (sharesKey(now, before) || isVersion);
  return (now.change || hasCount) && isLinked ? doubted(verdict) : undefined;
}

/** A name inside another can still be another thing: "York" after "New York". */
function shorteningOf(now: Statement, before: Statement): Verdict {
  const isShortened = now.change && LIST.test(before.value.text) && !areEqual(now.value, before.value) && isWithin(now.value.keys, before.value.keys);
  return isShortened && now.holds !== "many" && isOne(before) && matchOf(now, before, false) === "same" ? "doubtful" : undefined;
}

function measureOf(now: Statement, before: Statement): Verdict {
  const [ours, theirs] = [now.value, before.value];
  const isClear = isOne(now) || isOne(before) || now.change !== undefined;
  if (ours.time && theirs.time) {
    const parts = differingParts(ours.time, theirs.time);
    // "At 9 on Mondays" and "at 10 on Fridays" are two cases.
    if (parts.length > 1 && parts.includes("day")) return now.change === "announced" ? "certain" : now.change && "doubtful";
    if (parts.length === 0) return undefined;
    const keepsAll = Object.keys(theirs.time).every((part) => part in (ours.time ?? {}) || part === "frequency");
    const mayRecur = parts[0] === "day" && !now.change && (ours.time.clock !== undefined || !isOne(before));
    return certainIf(keepsAll && !mayRecur && (isClear || !now.scope));
  }
  if (ours.time || theirs.time) {
    const [clock, bare] = ours.time ? [ours.time.clock, theirs] : [theirs.time?.clock, ours];
    return clock && bare.unit.length === 0 && !clock.startsWith(`${bare.number}:00`) ? certainIf(isClear) : undefined;
  }
  if ([ours, theirs].some(isOneOfSeries)) return undefined;
  if (areSame(ours.unit, theirs.unit)) return certainIf(isClear || ours.unit.length > 0);
  const [short, long] = ours.unit.length < theirs.unit.length ? [ours, theirs] : [theirs, ours];
  if (short.unit.length === 0 && (long.kind === "amount" || isWithin(long.unit, [...now.matter, ...before.matter]) || now.change)) return certainIf(isClear);
  return ours.kind === "amount" && theirs.kind === "amount" && now.change && isWithin(short.unit, long.unit) ? "doubtful" : undefined;
}

function optionOf(now: Statement, before: Statement, isState: boolean): Verdict {
  const isPreference = now.attribute === "preference" && before.attribute === "preference";
  return certainIf(isState || isPreference || now.change !== undefined || (isOne(now) && isOne(before)));
}

function nameOf(now: Statement, before: Statement): Verdict {
  const [ours, theirs] = [now.value, before.value];
  const isAlike = isNamed(ours) === isNamed(theirs) && !isQuantity(ours) && !isQuantity(theirs);
  if (isQuantity(ours) || isQuantity(theirs)) return undefined;
  if (isOne(now) && isOne(before)) return certainIf(isAlike && ours.keys.length < 7 && (isNamed(ours) || ours.keys.length < 4));
  if (now.holds !== "choice" && before.holds !== "choice")
    return isAlike || now.attribute.includes(" ") || now.change ? certainIf(isAlike && now.change !== undefined) : undefined;

  // A narrow job takes one tool, whether or not the tool is a known one.
  const hasJob = [now, before].some(({ scope }) => /^(?:for|as|to|with) /i.test(scope) && !keysOf(scope).every((key) => BROAD.test(key)));
  const known = [ours, theirs].filter(({ options }) => namesTool(options)).length;
  if (!now.change) return hasJob && known < 2 && isAlike && isNamed(ours) ? "doubtful" : undefined;
  if (hasJob || isOne(before)) return certainIf(isAlike && known < 2);
  const sharesHead = ours.keys.at(-1) === theirs.keys.at(-1);
  if (now.change === "announced") return known < 2 ? "doubtful" : undefined;
  return known === 0 && (sharesHead || (isAlike && (isNamed(ours) || now.attribute !== "" || /^an? /.test(ours.text) && /^an? /.test(theirs.text)))) ? "doubtful" : undefined;
}

function isOne({ holds }: Statement): boolean {
  return holds === "one";
}

function isNamed({ kind, options }: Value): boolean {
  return kind === "name" || kind === "numbered" || namesTool(options);
}

function isQuantity({ kind }: Value): boolean {
  return kind === "amount" || kind === "time";
}

function isOneOfSeries({ kind, text, unit, options }: Value): boolean {
  if (kind !== "numbered" || unit.length === 0 || namesTool(options)) return false;
  return SERIES.test(unit.at(-1) ?? "") || (!/\p{Lu}|\d\.\d|\bv\d/u.test(text) && unit[0] !== "node");
}

function sharesKey(now: Statement, before: Statement): boolean {
  return now.matter.some((key) => before.matter.includes(key) || before.value.unit.includes(key));
}
