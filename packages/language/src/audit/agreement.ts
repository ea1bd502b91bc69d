import { plain } from "../cues/prose";
import type { Position } from "../rules/position";
import { restates } from "../text/compare";
import { isCjkCharacter } from "../text/scripts";
import { isWord, termsOf } from "../text/terms";
import { positionsIn } from "./reading";

const MIN_SHARED_WORDS = 3;
const MIN_SHARE = 0.7;
/** A word that orders two things, with the start of its object. */
const DIRECTED =
  /\b(?:before|after|than|over|from|into|to|unless|without|only) (?:the |an? |you |every |each |any )?\S{1,4}|.{2}(?=之?[前后])之?[前后]|[从到比].{2}/g;

/** How agents differ in writing down one correction. */
const WORDINGS: [RegExp, string][] = [
  [
    /^(?:the )?user (?:wants|expects|said|asked|insists)(?: (?:me|us))?(?: (?:to|for|on|that))? |^(?:remember|make sure|be sure) to /i,
    "",
  ],
  [/\b(lint|format)t?er\b/gi, "$1"],
  [/用户(?:要求|希望|说)|记得|每次|代码|先/g, ""],
  [/跑|执行/g, "运行"],
];

/** Whether `known` lays down all that `text` does, also with more or less force: "use X", "always prefer X". */
export function covers(known: string, text: string): boolean {
  if (restates(text, known)) return true;
  const [held, said] = [positionsIn(known), positionsIn(text)];
  return (
    said.length > 0 &&
    said.every((ours) => held.some((theirs) => isSamePosition(ours, theirs))) &&
    pointTheSameWay(known, text)
  );
}

/** Whether two writers learned one lesson. One of them may add a word or two, but neither may swap one. */
export function teachTheSame(one: string, other: string): boolean {
  const [first, second] = [gistOf(one), gistOf(other)];
  if (covers(first, second) || covers(second, first)) return true;
  const [[ours], [theirs]] = [positionsIn(first), positionsIn(second)];
  if (!ours || !theirs || ours.stance !== theirs.stance || !pointTheSameWay(first, second)) return false;
  const [few = [], many = []] = [ours, theirs]
    .map(({ matter }) => matter.split(" "))
    .sort((a, b) => a.length - b.length);
  return (
    few.every((term) => many.includes(term)) &&
    wordCount(few) >= Math.max(MIN_SHARED_WORDS, MIN_SHARE * wordCount(many))
  );
}

function gistOf(feedback: string): string {
  return WORDINGS.reduce((text, [varied, usual]) => text.replace(varied, usual), plain(feedback));
}

function isSamePosition(ours: Position, theirs: Position): boolean {
  if (ours.stance !== theirs.stance || ours.limit?.quantity !== theirs.limit?.quantity) return false;
  if (ours.matter === theirs.matter) return ours.matter !== "";
  // "Use pnpm" and "install packages with pnpm".
  return ours.choices.some((a) => theirs.choices.some((b) => a.option === b.option && a.rest === b.rest));
}

/** A position ignores order, yet "lint before test" is not "test before lint", nor "A calls B" "B calls A". */
function pointTheSameWay(first: string, second: string): boolean {
  const [ours = [], theirs = []] = [first, second].map((text) => [...new Set(termsOf(text).filter(isWord))]);
  const places = ours.map((term) => theirs.indexOf(term)).filter((place) => place >= 0);
  const tradePlaces = places.some(
    (middle, index) =>
      places.slice(0, index).some((place) => place > middle) &&
      places.slice(index + 1).some((place) => place < middle),
  );
  return !tradePlaces && directionsIn(first, second) === directionsIn(second, first);
}

/** "To" orders two things only where the other text has it as well: "comments to code", "comments on code". */
function directionsIn(text: string, other: string): string {
  return (plain(text).toLowerCase().match(DIRECTED) ?? [])
    .filter((words) => !words.startsWith("to ") || /\bto\b/i.test(other))
    .map((words) => words.replace(/ (?:the|an?|you|every|each|any)(?= )|之/g, ""))
    .sort()
    .join();
}

function wordCount(terms: string[]): number {
  return terms.reduce((count, term) => count + (isCjkCharacter(term) ? 0.5 : 1), 0);
}
