import { anyOf, pattern } from "../text/patterns";
import { todayOf } from "./calendar";
import { chineseNameOf } from "./chinese-times";
import { englishNameOf, MONTH } from "./english-times";
import { isGeneric } from "./generic";
import { formOf, type Mention, mayNameTime, mentionsIn } from "./mentions";
import type { Moment } from "./moment";

/** What to write for a mention, and how many characters after it that replaces too. */
type Rewrite = { words: string; extra?: number };

/** Words that take a time as it is. "In" and "on" do not: "logged in yesterday". */
const TAKES_A_NOUN = pattern`\b${anyOf(`
  since, until, till, through(?:out)?, from, by, before, after, for, of, to, during, between, about, starting, beginning, effective,
  spent, spend, between .{1,40} and`)} $`;
/** Before these, "on" and "in" belong to the time: "on next Friday". */
const NAMES_ITSELF = pattern`\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|${MONTH})\b`;
const IS_SUBJECT = /^ (?:is|was|will be|has been|marks|looks|works)\b/i;
const OPENS_CLAUSE = /(?:^|[,:(]|\b(?:and|but|because|so|that))\s*$/i;
/** The thing that a time owns, up to the word that shows where it ends: "last week's outage was…". */
const OWNED = pattern`^'s ((?:[\w-]+ ){0,2}?[\w-]+)(?=$|[,:)]| (?:is|are|was|were|has|have|had|will|went|took|broke|and|but|in|on|at|to|for|with|we|I|[a-z]+ed)\b)`;

/** The text with its relative dates made absolute. Applying it again changes nothing. */
export function withAbsoluteDates(text: string, said: Moment): string {
  if (!mayNameTime(text)) return text;
  let result = "";
  let end = 0;
  for (const mention of mentionsIn(formOf(text), todayOf(said))) {
    if (!mention.relative || mention.index < end || isGeneric(mention)) continue;
    const mentionEnd = mention.index + mention.words.length;
    const rewrite = /^\w[\w ,]*$/.test(mention.words)
      ? inEnglish(mention, text.slice(mentionEnd))
      : inChinese(mention);
    if (!rewrite) continue;
    const isCapital = /^[A-Z]/.test(mention.words) && !/[\w,] $/.test(mention.before);
    result += text.slice(end, mention.index);
    result += isCapital ? rewrite.words.charAt(0).toUpperCase() + rewrite.words.slice(1) : rewrite.words;
    end = mentionEnd + (rewrite.extra ?? 0);
  }
  return result + text.slice(end);
}

function inEnglish(
  { period, daypart, fromNow, words, before, after }: Mention,
  rest: string,
): Rewrite | undefined {
  const name = englishNameOf(period, daypart);
  const preposition = period.unit === "day" || period.unit === "weekend" ? "on" : "in";
  // A vague length has no date to give, and is read as it stands.
  if (fromNow) return /few|couple/i.test(words) ? undefined : { words: `until ${name}` };
  if (/^'s (?:an?|the|my|our|not|going)\b/i.test(after)) return { words: `${name} is`, extra: 2 };
  if (after.startsWith("'s")) {
    if (!name.startsWith("the ")) return { words: `the ${name}`, extra: 2 };
    const extra = OWNED.exec(after)?.[0].length;
    return extra ? { words: `the ${rest.slice(3, extra)} ${preposition} ${name}`, extra } : undefined;
  }
  if (/\ball $/i.test(before)) return { words: `through ${name}` };
  const isNoun =
    TAKES_A_NOUN.test(before) ||
    (OPENS_CLAUSE.test(before) && IS_SUBJECT.test(after)) ||
    (/\b(?:tak(?:es?|ing)|took|ha(?:s|ve)) $/i.test(before) && /^ off\b/i.test(after)) ||
    (before.toLowerCase().endsWith(`${preposition} `) && NAMES_ITSELF.test(words));
  return { words: isNoun ? name : `${preposition} ${name}` };
}

function inChinese({ period, daypart, fromNow, words, before }: Mention): Rewrite | undefined {
  if (fromNow && /[几这]/.test(words)) return undefined;
  const gap = /\d$/.test(before) ? " " : "";
  return { words: gap + chineseNameOf(period, daypart) + (fromNow ? "之前" : "") };
}
