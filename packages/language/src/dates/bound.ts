import { pattern } from "../text/patterns";
import { type Day, dayAfter } from "./calendar";
import * as chinese from "./chinese-times";
import * as english from "./english-times";
import { isGeneric } from "./generic";
import { looksBack, type Mention, PLANNED_FOR } from "./mentions";
import { type Part, withoutTimes } from "./parts";
import {
  ABSENCE,
  ANNIVERSARY,
  LASTING_CHANGE,
  OBLIGATION,
  OCCASION,
  ONE_OFF,
  PASSING_STATE,
  PROHIBITION,
} from "./passing";
import { CONDITION, HABIT, isPast } from "./tense";

const EDGE =
  "(?:(?:the )?(?:end|middle|start|beginning) of |at least |early |late |mid[- ]|\\d\\S* ?(?:[ap]m )?(?:on )?)?";
const UNTIL = pattern`\b(?:until|till?|through|thru|up to) ${EDGE}$|(?:[到至]|截止) ?$`;
const BY = pattern`\b(?:by|before) ${EDGE}$`;
const CHINESE_BY =
  /^(?:[底末]|[上下中]午|[早晚]上|下班|\d+点)* ?(?:[之以]?前(?![端台往])|之?内(?![部存容网]))/;
const RANGE = /(?:\b(?:to|through|thru|until|till)|[-–~到至]) ?$|\bbetween .* and $/i;
const OPENS = /\b(?:from|after|since|as of|starting(?: on| in)?|effective) $|[从自]$/i;
const CHINESE_OPENS = /^(?:起|开始|[之以]?后(?![端台])|以来)/;
/** "Orders until 2025 are…" and "2025年之前的订单" pick out things, and do not limit the statement. */
const QUALIFIES = /^ (?:are|is|have|has|use|go|get|must|will)\b|^[底末]?(?:[之以]?前|为止)?的/i;
/** "Invoices are held until Friday" is said of any week. */
const ANY_SUCH =
  /^(?!this|the |our |my )(?:\w+ )?\w+s (?:are|can|must|may|stay|remain)\b|^\w+ (?:can|may|must) be\b|\bopen\b|营业|工作日|上班时间/i;
const UNDER_WAY = pattern`(?:\b(?:is|am|are|be)|'m|'re|'s) (?:\w+ly |still |not )?(?:[a-z]{2,}ing\b|(?:in|at) (?!(?:the )?(?:beta|prod|GA|effect|place|\d)))|(?:我们?|[他她]|^\S{2,8}) ?[会要]?(?:在|去|回)(?!用|使用)`;
const IS_AWAY = /(?:\b(?:is|am)|'m) (?:away|out|off|on)\b|^我要?(?:请|休|出差)/i;
const ARRANGEMENT = /负责|主持|由|重点|先|只|都在|轮到|住/;
const RESULT = /\b(?:is|are|be|gets?) (?:\w+ )?(?:\w+ed|done|live|ready|available|out now)\b/i;
const LENGTH = pattern`\bfor (${english.COUNT}) (day|week|month)s?\b(?! (?:an?|per|now|already)\b)|(?<![月\d第])(${chinese.CHINESE_COUNT}) ?(${chinese.CHINESE_UNIT})(?![前后])`;
/** So soon after "March 5", the words hardly mean next year's. */
const JUST_PASSED = 45;

/** The last day on which one statement holds, if it names one. */
export function lastDayOf(part: Part, today: Day): Day | undefined {
  const rest = withoutTimes(part);
  if (HABIT.test(rest) || CONDITION.test(rest) || ANNIVERSARY.test(rest)) return undefined;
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

function isLimit(end: Mention, first: Mention, rest: string, today: Day): boolean {
  if (PLANNED_FOR.test(end.before) && !/(?:until|through|延长.) ?$/i.test(end.before))
    return end.period.last >= today && (ONE_OFF.test(rest) || (OCCASION.test(rest) && !end.previous));
  if (looksBack(end) && (end.previous || end.period.first <= today)) return false;
  if (end !== first && RANGE.test(end.before)) return holdsDuring(end, rest, today, true);
  if (end.fromNow || UNTIL.test(end.before)) return holdsUntil(end, rest, today);
  if (BY.test(end.before) || CHINESE_BY.test(end.after)) return isDueBy(end, rest, today);
  const opens = [first, end].some(({ before, after }) => OPENS.test(before) || CHINESE_OPENS.test(after));
  return !opens && holdsDuring(end, rest, today, false);
}

function holdsUntil({ period, previous, before, after }: Mention, rest: string, today: Day): boolean {
  const isSnapshot = /截[至止]到? ?$|^到$/.test(before) && period.first <= today && !previous;
  if (QUALIFIES.test(after) || isSnapshot) return false;
  if (isPassing(rest)) return true;
  if (/[到至] ?$/.test(before) && LASTING_CHANGE.test(rest)) return false;
  if (period.last >= today) return !(previous && ANY_SUCH.test(rest));
  return /\bvalid\b|有效/i.test(rest) || (period.unit === "day" && /\buntil $/i.test(before));
}

function isDueBy({ period, previous, after }: Mention, rest: string, today: Day): boolean {
  if (period.last < today || QUALIFIES.test(after) || LASTING_CHANGE.test(rest)) return false;
  if (isPassing(rest) || PROHIBITION.test(rest)) return true;
  // A far deadline is a goal, which someone will want to look back on.
  const isNear = period.unit !== "year" && period.unit !== "quarter";
  return isNear && OBLIGATION.test(rest) && (!previous || /\b(?:I|me)\b|我(?!们)/.test(rest));
}

function holdsDuring(end: Mention, rest: string, today: Day, isRange: boolean): boolean {
  const { period, previous } = end;
  if (period.last < today || LASTING_CHANGE.test(rest)) return false;
  if (previous) {
    const isDatedRange = isRange && !isWeekday(end) && period.unit === "day" && PASSING_STATE.test(rest);
    const isAllWeek = /^all /i.test(end.words) && PASSING_STATE.test(rest);
    return !ANY_SUCH.test(rest) && (ABSENCE.test(rest) || ONE_OFF.test(rest) || isDatedRange || isAllWeek);
  }
  if (period.unit === "year" || period.unit === "quarter")
    return ABSENCE.test(rest) || PASSING_STATE.test(rest);
  if (isRange || isPassing(rest) || OCCASION.test(rest) || PROHIBITION.test(rest) || UNDER_WAY.test(rest))
    return true;
  if (period.unit === "month") return false;
  // English shows by its tense that "Bob handles support this week" is no report of something done.
  const isThisWeek = period.unit !== "day" && period.first <= today;
  return ARRANGEMENT.test(rest) || (isThisWeek && /^[ -~]+$/.test(rest) && !RESULT.test(rest));
}

function isPassing(words: string): boolean {
  return ABSENCE.test(words) || PASSING_STATE.test(words) || ONE_OFF.test(words);
}

function isWeekday({ period, previous }: Mention): boolean {
  return previous !== undefined && period.unit === "day" && period.first - previous.first <= 14;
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
