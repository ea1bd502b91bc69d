import { anyOf, pattern } from "../text/patterns";

const IRREGULAR = anyOf(`
  was, were, had, did, (?:was|were|had|did)n't, went, came, took, made, got, gave, found, saw, met, wrote, ran, broke, built, bought, sold,
  sent, spent, left, lost, won, told, said, chose, began, became, brought, caught, paid, held, kept, felt, thought, knew, spoke, taught, heard,
  grew, fell, flew, drove, ate, threw, drew, led, learnt, forgot, rewrote, rebuilt, stood, woke, slept, quit, hit,
  (?<=(?:I|we|they|he|she) )(?:set|put|cut|read|split|shut|let), (?<=(?:has|have|'ve) )(?:done|written|seen|taken|given|chosen|gone|broken|begun)`);
const BE = String.raw`(?:\b(?:is|are|am|be|being|stays?|remains?|gets?)|'s|'re|'m)`;
/** After "is" a participle is a state, as it is in a notice: "Office closed on Friday". */
const REGULAR = String.raw`(?<!${BE} (?:\w{2,12} )?|\b(?:the|an?|our|my|on) |\bshort-)(?!(?:closed|cancell?ed|paused|disabled|blocked) (?:on|in|until|till|through|for|this|next|to\w+)\b)[a-z]{2,20}ed(?<!eed|\b(?:embed|shed|hundred))`;
const PAST = pattern`\b(?:${IRREGULAR}|${REGULAR})\b|(?<![为除不])了(?![解])|(?<![不通跳超经难错])过(?![期程滤去来年节])|已经?|刚刚?|曾|当时`;

/** Whether some words tell of what has happened. */
export function isPast(words: string): boolean {
  return PAST.test(words);
}

export const HABIT = pattern`\b(?:every|each|always|usually|normally|typically|generally|often|whenever|daily|nightly|weekly|monthly|quarterly|yearly|annually|by default|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends)\b|每|总是|通常|一般|平时|一律|默认|定期|固定|历来|往年`;
export const CONDITION = pattern`\b(?:if|unless|when|whether|in case)\b|如果|假如|要是|一旦|若|的话`;
