import type { Position } from "../rules/position";
import { restates } from "../text/compare";
import { isCjkCharacter } from "../text/scripts";
import { directionsIn, positionsIn } from "./reading";

const MIN_SHARED_WORDS = 3;
const MIN_SHARE = 0.7;

/** Whether `known` lays down all that `text` does, also with more or less force: "use X", "always prefer X". */
export function covers(known: string, text: string): boolean {
  if (restates(text, known)) return true;
  const [held, said] = [positionsIn(known), positionsIn(text)];
  return (
    said.length > 0 &&
    said.every((ours) => held.some((theirs) => isSamePosition(ours, theirs))) &&
    directionsIn(known) === directionsIn(text)
  );
}

/** Whether two writers learned one lesson. One of them may add a word or two, but neither may swap one. */
export function teachTheSame(first: string, second: string): boolean {
  if (covers(first, second) || covers(second, first)) return true;
  const [[ours], [theirs]] = [positionsIn(first), positionsIn(second)];
  if (!ours || !theirs || ours.stance !== theirs.stance || directionsIn(first) !== directionsIn(second))
    return false;
  const [few = [], many = []] = [ours, theirs]
    .map(({ matter }) => matter.split(" "))
    .sort((a, b) => a.length - b.length);
  return (
    few.every((term) => many.includes(term)) &&
    wordCount(few) >= Math.max(MIN_SHARED_WORDS, MIN_SHARE * wordCount(many))
  );
}

function isSamePosition(ours: Position, theirs: Position): boolean {
  if (ours.stance !== theirs.stance || ours.limit?.quantity !== theirs.limit?.quantity) return false;
  if (ours.matter === theirs.matter) return ours.matter !== "";
  // "Use pnpm" and "install packages with pnpm".
  return ours.choices.some((a) => theirs.choices.some((b) => a.option === b.option && a.rest === b.rest));
}

function wordCount(terms: string[]): number {
  return terms.reduce((count, term) => count + (isCjkCharacter(term) ? 0.5 : 1), 0);
}
