import { findHedge } from "@memwarden/language/cues/hedge";
import { pattern } from "@memwarden/language/text/patterns";
import { type Phrase, wordsOf } from "./phrase";
import { FROM_NOW_ON, kindOf, type StatementKind, TASTE, TEAM_RULE } from "./statement-kind";

/** A cue counts only in the main clause: "add a test that the user prefers dark mode" is a task. */
const MAIN_CLAUSE = String.raw`^(?:(?:in|for|on|at) (?:\S+ ){0,3}\S+,? |(?:generally|personally|honestly|usually),? )?`;
const NOT_A_HABIT = String.raw`(?!(?:\w+ed|mind|seen|heard|been|had|got|said|saw|thought|knew|did|was|were|forget|get|know|seem|works|fails)\b)`;
const CONVENTION = [
  pattern`${MAIN_CLAUSE}(?:please |(?:I|we) |(?:you|we) (?:should|must) )?(?:always|never|only ever|do not ever) ${NOT_A_HABIT}`,
  pattern`\bmust (?:always|never)\b|^(?:our|the team's) (?:convention|policy|standard|rule) is\b|^(?:whenever|every time) you\b`,
  pattern`^we (?:do not )?use\b.*(?:\bhere\b|\bin this (?:repo|project|codebase|team)|, not\b)|^in this (?:repo|project|codebase|team),? we\b`,
  pattern`一律|永远(?:不要|别|都?用)|(?:总是|始终|统一)(?:使?用|要)|每次[^,]{0,12}(?:都要|都得|必须|都先)|^我们?(?:从不|从来不|一向|一直都?用)|(?:约定|惯例|规范)是`,
];
const SPEAKER = pattern`${MAIN_CLAUSE}(?:I|we|my|our|the team|(?:the )?decision|decided|(?:please )?call me)\b|^(?:我|咱|团队|最终|已?决定|以后|请?叫我)`;
/** A decision about how things are done, rather than about the speaker's afternoon. */
const OF_CONSEQUENCE =
  /\b(?:we|team|our|decision|use|using|switch|adopt|go with|going with|stick|drop|keep|move|migrate|chose|settled)\b|们|团队|用|选|换|迁/i;
/** Tied to the task or the thing at hand. */
const PASSING = [
  /\b(?:for now|this time|right now|today|tonight|for the moment|just this once|for this (?:one|task|pr|change|test|fix|step))\b/i,
  /\bthis (?:one|file|function|line|bug|approach|version|idea|solution|design)\b|^(?:if|next time (?!you\b)(?:it|the|this|that))\b/i,
  /\b(?:like|love|hate|prefer|enjoy|with|use|keep|do|doing|run|try) (?:it(?! when)|this|that|these|those|your|how|what|where|option \w+|the (?:first|second|third|last|other|new|old|former|latter|idea|way|look))\b/i,
  /\bI would (?:prefer (?:to|if)|rather)\b|^I will (?:go|stick)\b|^(?:please )?(?:stop|quit) \w+ing (?:the|this|that|it)\b/i,
  /暂时|这次|今天|先这样|目前先|再说|这个(?:方案|文件|函数|想法|版本|设计)|第[一二三]|(?:喜欢|用)(?:[这那]个|这样|你的|它)|^如果/,
];
const HAS_A_POINT = /(?:\S+ ){2}\S|[\u4e00-\u9fff].{4}/;

/** Whether a user's clause clearly holds beyond this conversation, though they did not ask for it to be kept. */
export function isLasting(clause: Phrase): boolean {
  const words = wordsOf(clause);
  return (
    isMarked(words, kindOf(clause)) &&
    !PASSING.some((cue) => cue.test(words)) &&
    HAS_A_POINT.test(words.replace(FROM_NOW_ON, "")) &&
    !findHedge(clause.text)
  );
}

function isMarked(words: string, kind: StatementKind): boolean {
  // Not every rule: unasked, "the migration must be reversible" is about the task in hand.
  if (TEAM_RULE.test(words) || CONVENTION.some((cue) => cue.test(words))) return true;
  if (FROM_NOW_ON.test(words) && !/\bby default\b|\bwill\b.* in the future/i.test(words)) return true;
  if (kind === "feedback") return !/^I (?:have |already )*told you$/i.test(words);
  return SPEAKER.test(words) && (TASTE.test(words) || (kind === "decision" && OF_CONSEQUENCE.test(words)));
}
