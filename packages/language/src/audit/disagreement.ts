import { CHOICES } from "../rules/choices";
import { opposes } from "../rules/opposes";
import { changeIn } from "../updates/change";
import { claimIn } from "../updates/claim";
import { reliesOn } from "../updates/reliance";
import { updateOf } from "../updates/update";
import { MAX_RULE_LENGTH, positionsIn } from "./reading";

/** Two texts that `disagree` share one of these keys, though they may share no word: "use npm", "use pnpm". */
export function mattersOf(text: string): string[] {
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
  if (opposes(first, second)) return true;
  const key = claimKeyOf(first);
  return key !== undefined && key === claimKeyOf(second) && updateOf(first, second)?.certain === true;
}

/** Whether `news` announces a change, and `text` still takes the old value for granted. */
export function overtakes(news: string, text: string): boolean {
  const change = changeIn(news);
  return change !== undefined && reliesOn(text, change);
}

function claimKeyOf(text: string): string | undefined {
  // In a document, "Label: words" is an entry of a list, and many entries share a label.
  if (text.length > MAX_RULE_LENGTH || /:(?: |$|[\u4e00-\u9fff])/.test(text)) return undefined;
  const claim = claimIn(text);
  return claim && !claim.multiValued ? `claim ${claim.entity} ${claim.attribute}`.toLowerCase() : undefined;
}
