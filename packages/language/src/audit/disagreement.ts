import { CHOICES } from "../rules/choices";
import { opposes } from "../rules/opposes";
import { changeIn } from "../updates/change";
import { claimIn } from "../updates/claim";
import { reliesOn } from "../updates/reliance";
import { updateOf } from "../updates/update";
import { labelOf, moodOf } from "./mood";
import { MAX_RULE_LENGTH, positionsIn } from "./reading";

const NUMBERED =
  /(?:[a-uw-z_#第]|\b(?:step|phase|stage|level|tier|rule|option|part|section|chapter|line|issue|code|status|error) )?\d+(?:\.\d+)*/g;

/** A repository may have several languages and stores, so naming one for no purpose rules out no other. */
const ONE_OF_SEVERAL =
  /(?:\buses? |用 ?)(?:typescript|javascript|python|go(?:lang)?|rust|java|kotlin|sqlite|mongodb|json|yaml|toml|xml)[.。]?$/i;

/** Two texts that `disagree` share one of these keys, though they may share no word: "use npm", "use pnpm". */
export function mattersOf(text: string): string[] {
  if (moodOf(text) === "fragment") return [];
  const keys = positionsIn(text).flatMap(({ matter, limit, choices, tool }) => [
    matter && `stance ${matter}`,
    limit && `limit ${limit.matter}`,
    tool && `tool ${tool.purpose}`,
    ...choices.map(({ family, rest }) => `choice ${CHOICES.indexOf(family)} ${rest}`),
  ]);
  return [...keys, claimKeyOf(text)].filter((key): key is string => Boolean(key));
}

/** Whether two sentences cannot both hold, when nothing tells which is newer. */
export function disagree(first: string, second: string): boolean {
  if (nameOtherThings(first, second) || (ONE_OF_SEVERAL.test(first) && ONE_OF_SEVERAL.test(second)))
    return false;
  if (opposes(first, second)) return true;
  const key = claimKeyOf(first);
  return key !== undefined && key === claimKeyOf(second) && updateOf(first, second)?.certain === true;
}

/** Whether `news` announces a change, and `text` still takes the old value for granted. */
export function overtakes(news: string, text: string): boolean {
  const change = changeIn(news);
  return change !== undefined && reliesOn(text, change);
}

/** A label or a number may tell which thing is meant and not what holds of it: "step 2", "shard3", "on 404, wait 5 s". */
function nameOtherThings(first: string, second: string): boolean {
  const [label, other] = [first, second].map((text) => labelOf(text)?.toLowerCase());
  if (label && other && label !== other) return true;
  const [ours, theirs] = [first, second].map((text): string[] => text.toLowerCase().match(NUMBERED) ?? []);
  const differing = ours?.filter((number) => !theirs?.includes(number)) ?? [];
  return Boolean(theirs?.length) && (differing.length > 1 || differing.some((number) => /^\D/.test(number)));
}

function claimKeyOf(text: string): string | undefined {
  // In a document, "Label: words" is an entry of a list, and many entries share a label.
  if (text.length > MAX_RULE_LENGTH || labelOf(text) || moodOf(text) !== "statement") return undefined;
  const claim = claimIn(text);
  return claim && !claim.multiValued ? `claim ${claim.entity} ${claim.attribute}`.toLowerCase() : undefined;
}
