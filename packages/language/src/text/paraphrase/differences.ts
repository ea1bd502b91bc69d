import { anyOf, pattern } from "../patterns";
import { isValue, type Passage, type Term } from "./gist";
import { RIVAL_SETS } from "./kindred";

/** Two texts may cut their clauses differently, so a few terms can change sides in a true paraphrase. */
const MAX_TURNED_SHARE = 0.34;

const DISOWNING = pattern`\b(?:is|was|are|were|be|proved|it's|that's) (?:\w{1,12} )?${anyOf(
  "wrong, false, untrue, incorrect, inaccurate, mistaken, outdated, out of date, a myth, a mistake, not true, not correct, not the case, retracted",
)}\b|\bdisregard\b|是错|不对|有误|不属实|不正确|过时|作废`;

/** Whether it calls something untrue. */
export function disowns({ text }: Passage): boolean {
  return DISOWNING.test(text);
}

/** The terms of one passage that the other lacks. */
export function onlyIn(ours: Passage, theirs: Passage): Term[] {
  return ours.terms.filter(({ key }) => !theirs.byKey.has(key));
}

/** Whether one denies what the other affirms. */
export function differInPolarity(said: Passage, held: Passage): boolean {
  let [shared, turned] = [0, 0];
  for (const [key, ours] of said.byKey) {
    const [term] = ours;
    const theirs = held.byKey.get(key);
    if (!term || !theirs) continue;
    shared += term.weight;
    const sides = new Set(theirs.map(({ negated }) => negated));
    if (ours.some(({ negated }) => sides.has(negated))) continue;
    if (isValue(term)) return true;
    turned += term.weight;
  }
  return turned > shared * MAX_TURNED_SHARE;
}

/** Whether an amount, a name or an option has given way to another. */
export function differInValue(said: Passage, held: Passage): boolean {
  const [added, lost] = [onlyIn(said, held), onlyIn(held, said)];
  const have = (terms: Term[], ...sorts: Term["sort"][]): boolean =>
    terms.some(({ sort }) => sorts.includes(sort));
  const lostSets = new Set(lost.flatMap(({ key }) => RIVAL_SETS.get(key) ?? []));
  return (
    (have(added, "amount") && have(lost, "amount")) ||
    (have(added, "name") && have(lost, "name", "capital")) ||
    (have(added, "capital") && have(lost, "name")) ||
    added.some(({ key }) => lostSets.has(RIVAL_SETS.get(key) ?? -1))
  );
}

/** Whether they speak of two things: "the billing service" and "the search service", or "backups" and "logs". */
export function differInSubject(said: Passage, held: Passage): boolean {
  const opensAlone = (ours: Passage, theirs: Passage): boolean => !theirs.byKey.has(ours.terms[0]?.key ?? "");
  if (opensAlone(said, held) && opensAlone(held, said)) return true;
  const heads = qualifiedOnlyIn(held, said);
  return [...qualifiedOnlyIn(said, held)].some((head) => heads.has(head));
}

/** The shared terms that follow, within a phrase, a word that the other passage lacks. */
function qualifiedOnlyIn(ours: Passage, theirs: Passage): Set<string> {
  const heads = new Set<string>();
  let isOwn = false;
  for (const { key, attached, sort } of ours.terms) {
    const isShared = theirs.byKey.has(key);
    if (isShared && attached && isOwn && sort !== "amount") heads.add(key);
    isOwn = !isShared;
  }
  return heads;
}

/** Whether they run alike and end apart: "the banner is green" and "the banner is blue". */
export function differInEnding(said: Passage, held: Passage): boolean {
  const common = said.terms.findIndex(({ key }, index) => key !== held.terms[index]?.key);
  const endsAlone = (ours: Passage, theirs: Passage): boolean =>
    ours.terms.length > common && ours.terms.slice(common).every(({ key }) => !theirs.byKey.has(key));
  return common > 0 && endsAlone(said, held) && endsAlone(held, said);
}

/** Whether values have traded places while all else stood still: "Ana reports to Bo", "Bo reports to Ana". */
export function differInRoles(said: Passage, held: Passage): boolean {
  if (said.terms.length !== held.terms.length) return false;
  const moved = said.terms.flatMap((term, index) => (term.key === held.terms[index]?.key ? [] : index));
  const [first = 0, second = 0] = moved;
  return (
    moved.length === 2 &&
    second - first > 1 &&
    moved.every((index) => held.byKey.has(said.terms[index]?.key ?? "")) &&
    said.terms.every(({ attached }, index) => attached === held.terms[index]?.attached)
  );
}
