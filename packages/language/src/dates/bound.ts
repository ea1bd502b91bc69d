import { pattern } from "../text/patterns";
import { type Day, dayAfter } from "./calendar";
import * as chinese from "./chinese-times";
import * as english from "./english-times";
import { isGeneric } from "./generic";
import { isLimit, isWeekday, UNTIL } from "./limit";
import type { Mention } from "./mentions";
import { type Part, withoutTimes } from "./parts";
import { ABSENCE, OUTLASTS } from "./passing";
import { CONDITION, HABIT, isPast } from "./tense";

const IS_AWAY = /(?:\b(?:is|am)|'m) (?:away|out|off|on)\b|^我要?(?:请|休|出差)/i;
const LENGTH = pattern`\bfor (${english.COUNT}) (day|week|month)s?\b(?! (?:an?|per|now|already)\b)|(?<![月\d第])(${chinese.CHINESE_COUNT}) ?(${chinese.CHINESE_UNIT})(?![前后])`;
/** So soon after "March 5", the words hardly mean next year's. */
const JUST_PASSED = 45;

/** The last day on which one statement holds, if it names one. */
export function lastDayOf(part: Part, today: Day): Day | undefined {
  const rest = withoutTimes(part);
  if (HABIT.test(rest) || CONDITION.test(rest) || OUTLASTS.test(rest)) return undefined;
  const mentions = part.mentions.filter((mention) => !mention.relative || !isGeneric(mention));
  const [first] = mentions;
  const last = mentions.at(-1);
  // With no date, a length may be an entitlement: "年假是15天".
  const isOneAbsence = first ? first === last && !UNTIL.test(first.before) : IS_AWAY.test(rest);
  if (isOneAbsence && ABSENCE.test(rest) && !isPast(rest)) {
    const end = afterLength(rest, first?.period.first ?? today);
    if (end !== undefined) return end < today ? undefined : Math.max(end, first?.period.last ?? end);
  }
  if (!first || !last || hasJustPassed(last, today) || !isLimit(last, first, rest, today)) return undefined;
  // In "from Thursday to Monday" the second day follows the first.
  const wraps = isWeekday(last) && last.period.last < first.period.first;
  const weeks = wraps ? Math.ceil((first.period.first - last.period.last) / 7) : 0;
  return Math.max(first.period.last, last.period.last + 7 * weeks);
}

function hasJustPassed({ period, previous }: Mention, today: Day): boolean {
  return (
    previous !== undefined &&
    period.first - previous.first > 300 &&
    today - previous.last <= JUST_PASSED &&
    previous.last < today
  );
}

/** The end of "for two weeks", counted from a day. */
function afterLength(words: string, start: Day): Day | undefined {
  const [, count, unit, chineseCount, chineseUnit] = LENGTH.exec(words) ?? [];
  if (count) return dayAfter(start, english.countOf(count), english.unitOf(unit));
  return chineseCount
    ? dayAfter(start, chinese.countOf(chineseCount), chinese.unitOf(chineseUnit))
    : undefined;
}
