import { normalize } from "../text/normalize";
import { anyOf, pattern } from "../text/patterns";
import { type Cue, cueOf } from "./cue";

/** Where a clause starts. It takes up no text. */
export const CLAUSE_START = "(?<=^|[.!?;:,—] |[。!?;:,\\n—]|- )";
/** Any few characters that stay within a clause. */
export const NEARBY = "[^,.;!?。\\n]";

const QUOTATION = /```[^`]*```|`[^`\n]{1,200}`|"[^"\n]{1,200}"|(?<!\w)'[^'\n]{1,100}'(?!\w)/g;
const CONTRACTIONS: [RegExp, string][] = [
  [/\bI'?m\b/gi, "I am"],
  [/\bcan't\b/gi, "cannot"],
  [/\bwon't\b/gi, "will not"],
  [/n't\b/gi, " not"],
  [/'re\b/gi, " are"],
  [/'ve\b/gi, " have"],
  [/'ll\b/gi, " will"],
  [/(?<=\b(?:it|that|there|here|what|he|she))'s\b/gi, " is"],
];

/** Normalised, with single spaces and no contractions, so that a pattern needs only one spelling. */
export function plain(text: string): string {
  const spaced = normalize(text)
    .replace(/\s+/g, (blank) => (blank.includes("\n") ? "\n" : " "))
    .trim();
  return CONTRACTIONS.reduce((result, [short, full]) => result.replace(short, full), spaced);
}

/** The writer's own words. Those in quotes or code are mentioned, not meant. */
export function ownWords(text: string): string {
  const whole = plain(text);
  const own = whole.replace(QUOTATION, "_");
  return /^_[.。]?$/.test(own) ? whole.replace(/^["'`]+/, "") : own;
}

const CONDITION = anyOf(
  "if, when, whenever, unless, while, until, whether, once, in case, avoid, anything, anyone",
);
const HABIT = anyOf("always, never, every, each, usually, must, should");
const CHINESE_CONDITION = anyOf("如果, 若, 假如, 一旦, 每当, 凡是, 遇到, 对于, 禁止, 不得, 不允许");
/** "If you are not sure, ask" and "任务进行中时不要重启" are rules about a state, and do not report one. */
const RULE_BEFORE = pattern`(?:\b(?:${CONDITION}|${HABIT})\b|${CHINESE_CONDITION})${NEARBY}*$`;
const RULE_AFTER = pattern`^${NEARBY}{0,12}?(?:(?<![暂小临同平超按及有花])时(?![间区长候])|的时候|的话|的情况)`;
/** What precedes the cue already states something, which may be worth keeping. */
const STATEMENT_BEFORE = pattern`(?:(?:\S+ ){2}\S+|[\u4e00-\u9fff]{5})(?:[.!;] |[。;\n]|,? (?:but|though|although|because|since|which|who)\b|,(?:但|不过|因为))`;
/** So may what follows, if it is more than a remark on the first sentence. */
const STATEMENT_AFTER = /(?:[.!?] |[。\n])(?:[^\d]{0,60}\d|[^\u4e00-\u9fff]{70}|[\u4e00-\u9fff,]{25})/;
const CONTEXT = 80;

/**
 * Finds a report of the writer's own state. It is certain only as the main point of the text: a fact with
 * a doubt appended is still a fact.
 */
export function findMainPoint(text: string, patterns: RegExp[]): Cue | undefined {
  let aside: Cue | undefined;
  for (const candidate of patterns) {
    const match = candidate.exec(text);
    if (!match) continue;
    const end = match.index + match[0].length;
    const before = text.slice(Math.max(0, match.index - CONTEXT), match.index);
    if (RULE_BEFORE.test(before) || RULE_AFTER.test(text.slice(end, end + CONTEXT))) continue;
    const isAside =
      match.index > CONTEXT || STATEMENT_BEFORE.test(before) || STATEMENT_AFTER.test(text.slice(end));
    if (!isAside) return cueOf(match[0], true);
    aside ??= cueOf(match[0], false);
  }
  return aside;
}
