import { areSame, isQualifier, keySetOf, keysOf, without } from "./keys";
import type { Statement } from "./statement";

/** `near`: one of the two is more general, so they may or may not speak of the same thing. */
export type Match = "same" | "near" | "other";

/** Words that one wording has and another leaves out: "billing" and "the billing service". */
const LIGHT = keySetOf(`
  service app team project server system module tool library provider platform value setting number count size total
  time day date version period window duration length meeting job environment cluster instance
  branch flag feature code name`);
const RECURRING = keySetOf("daily weekly nightly monthly");
/** What is left of the verbs for using a tool, which say no more once the tool is known. */
const USAGE = keySetOf(`
  host location requirement language preference favorite run build write manage manager handle track send go deploy store`);

/** Whether two statements settle the same matter, leaving aside the words that their values imply. */
export function matchOf(now: Statement, before: Statement, valuesAreLinked: boolean): Match {
  const [ours, theirs] = [matterOf(now, before), matterOf(before, now)];
  const { options } = before.value;
  const isImplied = (key: string): boolean =>
    valuesAreLinked
      ? USAGE.has(key) || options.some(({ family }) => namesMatter(key, family.matter))
      : now.value.time !== undefined && RECURRING.has(key);
  const [onlyOurs = [], onlyTheirs = []] = [without(ours, theirs), without(theirs, ours)].map((keys) =>
    keys.filter((key) => !isImplied(key)),
  );
  const extra = [...onlyOurs, ...onlyTheirs];
  if (extra.some(isQualifier)) return "other";
  const isOneSided = onlyOurs.length === 0 || onlyTheirs.length === 0;
  // Without a subject in common, "the cluster" may be just one of the things that "we" have.
  const isAnchored =
    extra.length === 0 || valuesAreLinked || ours.some((key) => theirs.includes(key) && !USAGE.has(key));
  if (extra.every((key) => LIGHT.has(key))) return isOneSided && isAnchored ? "same" : "near";
  return [onlyOurs, onlyTheirs].some((keys) => keys.every((key) => LIGHT.has(key))) ? "near" : "other";
}

/** How many words two matters share. None for two of a kind, such as the upload timeout and the download timeout. */
export function overlapOf(now: Statement, before: Statement): number {
  const [ours, theirs] = [matterOf(now, before), matterOf(before, now)];
  const extras = [without(ours, theirs), without(theirs, ours)];
  const bothSayMore = extras.every((keys) => keys.some((key) => !LIGHT.has(key)));
  const areOfAKind = bothSayMore && (now.head === before.head || now.attribute === before.attribute);
  if (areOfAKind || extras.flat().some(isQualifier)) return 0;
  return ours.filter((key) => theirs.includes(key) && !LIGHT.has(key)).length;
}

export function shareSubject(now: Statement, before: Statement): boolean {
  const [ours = [], theirs = []] = [now, before].map(({ subject, scope }) => keysOf(`${subject} ${scope}`));
  return ours.length > 0 && areSame(ours, theirs);
}

/** "We use Node 18" and "Node is at 20" both settle Node, as "3 replicas" and "the replica count" do replicas. */
function matterOf({ matter, value }: Statement, other: Statement): string[] {
  const nouns =
    value.kind === "name" && value.keys.length > 1 && /^the .* [a-z]+$/.test(value.text)
      ? value.keys.slice(-1)
      : value.unit;
  return [...matter, ...nouns.filter((key) => other.matter.includes(key))];
}

/** A key is a stem, which may have lost the ending that the pattern has. */
function namesMatter(key: string, matter: RegExp): boolean {
  return ["", "e", "er", "s"].some((ending) => `${key}${ending}`.search(matter) === 0);
}
