import { isQualifier, keySetOf, without } from "./keys";
import type { Statement } from "./statement";

/** `near`: one of the two is more general, so they may or may not speak of the same thing. */
export type Match = "same" | "near" | "other";

/** Words that one wording has and another leaves out: "billing" and "the billing service". */
const LIGHT = keySetOf(`
  service app team project server system module tool library provider platform value setting number count size total
  time day date version period window duration length meeting job environment cluster instance daily weekly nightly
  branch flag feature request rate code name`);
/** What is left of the verbs for using a tool, which say no more once the tool is known. */
const USAGE = keySetOf(`
  host location language preference favorite run build write manage manager handle track send go doer deploy store`);

/** Whether two statements settle the same matter, leaving aside the words that their values imply. */
export function matchOf(now: Statement, before: Statement, valuesAreLinked: boolean): Match {
  const [ours, theirs] = [keysOf(now, before), keysOf(before, now)];
  const { options } = before.value;
  const isImplied = (key: string): boolean =>
    valuesAreLinked && (USAGE.has(key) || options.some(({ family }) => namesMatter(key, family.matter)));
  const [onlyOurs = [], onlyTheirs = []] = [without(ours, theirs), without(theirs, ours)].map((keys) =>
    keys.filter((key) => !isImplied(key)),
  );
  const extra = [...onlyOurs, ...onlyTheirs];
  if (extra.some(isQualifier)) return "other";
  const isOneSided = onlyOurs.length === 0 || onlyTheirs.length === 0;
  if (extra.every((key) => LIGHT.has(key))) return isOneSided ? "same" : "near";
  return [onlyOurs, onlyTheirs].some((keys) => keys.every((key) => LIGHT.has(key))) ? "near" : "other";
}

/** "We use Node 18" and "Node is at 20" both settle Node, as "3 replicas" and "the replica count" do replicas. */
function keysOf({ matter, value }: Statement, other: Statement): string[] {
  return [...matter, ...value.unit.filter((key) => other.matter.includes(key))];
}

/** A key is a stem, which may have lost the ending that the pattern has. */
function namesMatter(key: string, matter: RegExp): boolean {
  return ["", "e", "er", "s"].some((ending) => `${key}${ending}`.search(matter) === 0);
}
