import { listOf } from "../patterns";
import { isCjkCharacter } from "../scripts";
import { keysOf } from "./lexicon";
import type { Unit } from "./units";
import { clausesOf, joined } from "./word-order";

/** A noun for the one who does something, then the verb. */
const VERBS_OF_DOERS = new Map(
  listOf(`
    owner own, maintainer maintain, manager manage, leader lead, lead lead, head lead, reviewer review,
    approver approve, teacher teach, supervisor supervise, mentor mentor, coordinator coordinate,
    organizer organize, administrator administer, operator operate, provider provide, supplier supply,
    sponsor sponsor, consumer consume, producer produce, publisher publish, tester test, speaker speak,
    player play, user use, fan like
  `).map((pair) => pair.split(" ").flatMap((word) => [...keysOf(word)]) as [string, string]),
);
/** What is used for these is where things are. */
const KEEPING = keysOf("store, cache");
const PURPOSES = new Set([
  ...KEEPING,
  ...keysOf("manage, deploy, build, track, monitor, handle, send, run, verify, format, lint, sign, generate"),
]);

/** The key that a word shares with its recast form. */
export function verbFor(key: string): string {
  return VERBS_OF_DOERS.get(key) ?? key;
}

/** A second reading, in which a verb says what a noun or "use" said. */
export function recast(units: Unit[]): Unit[] {
  return clausesOf(units).flatMap((clause) => withDoerAsVerb(clause) ?? withPurposeAsVerb(clause) ?? clause);
}

/** "Omar is the search owner" and "the search owner is Omar" become "Omar owns search". */
function withDoerAsVerb(clause: Unit[]): Unit[] | undefined {
  const copula = clause.findIndex((unit) => unit.joint === "copula");
  if (copula < 1) return undefined;
  const [left, right] = [clause.slice(0, copula), clause.slice(copula)];
  // "Search owners are admins" does not say that admins own search.
  const onLeft = right[0]?.classifies ? undefined : roleIn(left);
  const onRight = roleIn(right);
  const role = onLeft ?? onRight;
  if (!role || (onLeft && onRight)) return undefined;
  const verb = { ...role.doer, key: verbFor(role.doer.key) };
  return joined(clause, [onLeft ? right : left, [verb], role.object]);
}

function roleIn(side: Unit[]): { doer: Unit; object: Unit[] } | undefined {
  const [first, link] = side;
  if (first && VERBS_OF_DOERS.has(first.key) && (link?.key === "of" || link?.key === "for"))
    return { doer: first, object: side.slice(2) };
  const last = side.at(-1);
  return link && last && VERBS_OF_DOERS.has(last.key) && isOnePhrase(side)
    ? { doer: last, object: side.slice(0, -1) }
    : undefined;
}

/** "Orders uses MySQL to store data" becomes "orders stores data in MySQL". */
function withPurposeAsVerb(clause: Unit[]): Unit[] | undefined {
  // "Via" goes first, as the noun 依赖 has the key of "use" too.
  const keys = clause.map((unit) => unit.key);
  const use = keys.indexOf(keys.includes("via") ? "via" : "use");
  const at = clause.findIndex((unit, index) => index > use + 1 && PURPOSES.has(unit.key));
  const [light, purpose] = [clause[use], clause[at]];
  if (!light || !purpose) return undefined;

  const link = clause.findIndex((unit, index) => index > use && (unit.key === "to" || unit.key === "for"));
  const hasLink = link > use + 1 && link < at;
  if (!hasLink && !clause.some((unit) => isCjkCharacter(unit.key))) return undefined;
  const tool = clause.slice(use + 1, hasLink ? link : at);
  const object = [...(hasLink ? clause.slice(link + 1, at) : []), ...clause.slice(at + 1)];
  if (!isOnePhrase(tool) || object.some((unit) => unit.joint)) return undefined;

  const subject = clause.slice(0, use);
  const verb = { ...purpose, tenses: [...(light.tenses ?? []), ...(purpose.tenses ?? [])] };
  const keeps = KEEPING.has(verb.key);
  const preposition: Unit = { key: keeps ? "in" : "with", joint: "phrase" };
  if (hasLink) return joined(clause, [subject, [verb], object, [preposition], tool]);
  // Chinese puts the object first, and its 在 is a joint and no unit: 数据存储在 MySQL.
  return joined(clause, [subject, object, [verb], keeps ? [] : [preposition], tool]);
}

function isOnePhrase(units: Unit[]): boolean {
  return units.every((unit, index) => index === 0 || !unit.joint);
}
