import { isCjkCharacter } from "../scripts";
import { keysOf } from "./lexicon";
import type { Unit } from "./units";

const AUXILIARIES = keysOf("must, should, can, could, might, not, only, usually");
const CHINESE_POSTPOSITIONS = keysOf("前, 后, 时");
const LONGEST_CHINESE_ITEM = 4;

/** Puts the constructions that say one thing in two orders into one order. */
export function inPlainOrder(units: Unit[]): Unit[] {
  const ordered = clausesOf(units).flatMap((clause) => inActiveVoice(clause) ?? withOwnersFirst(clause));
  markListItems(ordered);
  markChineseTimePhrases(ordered);
  return ordered;
}

export function clausesOf(units: Unit[]): Unit[][] {
  return splitBefore(units, ({ joint }) => joint !== undefined && joint !== "phrase" && joint !== "copula");
}

/** "Refunds must be approved by Ana" becomes "Ana must approve refunds". */
function inActiveVoice(clause: Unit[]): Unit[] | undefined {
  const verb = clause.findIndex((unit) => unit.passive);
  if (verb < 1) return undefined;
  const verbStart = clause.findLastIndex((unit, index) => index < verb && !AUXILIARIES.has(unit.key)) + 1;
  // After "if" or "because", the subject starts one unit later.
  const opener = clause.slice(
    0,
    clause[0]?.joint === "reason" || /^(?:if|when)$/.test(clause[0]?.key ?? "") ? 1 : 0,
  );
  const phrases = splitBefore(clause.slice(verb + 1), (unit) => unit.joint !== undefined);
  const agent = phrases.find(([first, second]) => first?.key === "by" && !/^\d|day$/.test(second?.key ?? ""));
  return [
    ...joined(clause, [
      opener,
      agent?.slice(1) ?? [],
      clause.slice(verbStart, verb + 1),
      clause.slice(opener.length, verbStart),
    ]),
    ...phrases.filter((phrase) => phrase !== agent).flat(),
  ];
}

/** On either side of "is", "the owner of billing" becomes "billing owner". */
function withOwnersFirst(clause: Unit[]): Unit[] {
  const sides = splitBefore(clause, (unit) => unit.joint === "copula");
  if (sides.length !== 2) return clause;
  return sides.flatMap((side) => {
    const of = side.findIndex((unit) => unit.key === "of" || (unit.key === "for" && side === sides[0]));
    const isOnePhrase = side.every((unit, index) => index === 0 || index === of || !unit.joint);
    if (of < 1 || !isOnePhrase || side.some((unit) => AUXILIARIES.has(unit.key))) return side;
    return joined(side, [side.slice(of + 1), side.slice(0, of)]);
  });
}

/** Parts as one phrase, which starts at the joint that the original did. */
export function joined(original: Unit[], parts: Unit[][]): Unit[] {
  return parts.flat().map((unit, index) => ({
    ...unit,
    joint: index === 0 ? original[0]?.joint : unit.joint === "phrase" ? "phrase" : undefined,
  }));
}

/** In "uses Redis and Postgres", nothing but its sibling's length shows where the first item starts. */
function markListItems(units: Unit[]): void {
  units.forEach((unit, index) => {
    if (unit.joint !== "and" || unit.overrides) return;
    const longest = isCjkCharacter(unit.key) ? LONGEST_CHINESE_ITEM : 1;
    let length = 1;
    while (length <= longest && units[index + length] && !units[index + length]?.joint) length++;

    if (length > longest) {
      // "Ana and Bob own billing": here it is the last item's end that is unmarked.
      const verb = units[index + 1];
      if (verb && longest === 1 && units[index - 1]?.joint === "sentence") verb.joint = "item";
      return;
    }
    let first = index - length;
    while (units[first]?.joint === "comma") first -= length;
    const item = units[first];
    if (item) item.joint ??= "item";
  });
}

/** Chinese moves 每周二 or 发布前 around the subject with no comma to show it. */
function markChineseTimePhrases(units: Unit[]): void {
  units.forEach((unit, index) => {
    const [before = "", last = ""] = [units[index - 2]?.key, units[index - 1]?.key];
    const endsTime =
      CHINESE_POSTPOSITIONS.has(last) ||
      (before === "周" && /^[1-6日]$/.test(last)) ||
      (/^\d/.test(before) && last === "点");
    if (endsTime || (last === "day" && isCjkCharacter(unit.key))) unit.joint ??= "phrase";
  });
}

function splitBefore(units: Unit[], startsPart: (unit: Unit) => boolean): Unit[][] {
  const parts: Unit[][] = [];
  for (const unit of units) {
    if (parts.length === 0 || startsPart(unit)) parts.push([]);
    parts.at(-1)?.push(unit);
  }
  return parts;
}
