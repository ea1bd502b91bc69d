import { plain } from "../../cues/prose";
import { anyOf, pattern } from "../../text/patterns";
import { stemOf } from "../../text/stem";

const CONTEXT = 60;
const GAP = String.raw`(?: [^\s,.;]+){0,3} ?\W?$`;
const ENDED = anyOf(
  "dropped, removed, retired, replaced, abandoned, ditched, deprecated, decommissioned, uninstalled, deleted, renamed, phased out, gone, obsolete, discontinued",
);
const GONE_BEFORE = pattern`\b${anyOf(`
  ${ENDED}(?!.* (?:with|by|for|to|in|of) ), no longer, used to(?<!(?:is|are|be) used to), previously, formerly, originally, stopped using, got rid of,
  instead of, rather than, in place of, (?:do|does) not use, never use, avoid, away from, back when, left,
  (?:moved|migrated|switched|changed|upgraded|ported)(?: \\S+){0,3} (?:from|off)(?!.* to )`)}${GAP}|\b(?:old|legacy|former|previous|not) \W?$`;
const GONE_AFTER = pattern`^\S*(?: \S+){0,2} (?:(?:is|are|was|were|has been|have been|got) (?:\w+ )?(?:${ENDED}|no longer)|any ?more|until (?:\d{4}|last)|(?:back )?in (?:19|20)\d\d)\b`;

/** Whether every mention of a value speaks of it as past, dropped or not to be used. */
export function isCalledGone(text: string, value: string): boolean {
  const prose = plain(text).toLowerCase();
  const [first = ""] = value.toLowerCase().split(" ");
  // The stem finds the other inflections, where it is the beginning of the word.
  const stem = first.startsWith(stemOf(first)) ? stemOf(first) : first;
  let isMentioned = false;
  for (let at = prose.indexOf(stem); stem && at >= 0; at = prose.indexOf(stem, at + stem.length)) {
    if (/[a-z]/.test(prose[at - 1] ?? "")) continue;
    const before = prose.slice(Math.max(0, at - CONTEXT), at);
    if (!GONE_BEFORE.test(before) && !GONE_AFTER.test(prose.slice(at, at + CONTEXT))) return false;
    isMentioned = true;
  }
  return isMentioned;
}
