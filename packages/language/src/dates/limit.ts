import { pattern } from "../text/patterns";
import type { Day } from "./calendar";
import { looksBack, type Mention, PLANNED_FOR } from "./mentions";
import {
  ABSENCE,
  LASTING_CHANGE,
  OBLIGATION,
  OCCASION,
  ONE_OFF,
  PASSING_STATE,
  PROHIBITION,
} from "./passing";

const EDGE =
  "(?:(?:the )?(?:end|middle|start|beginning) of |at least |early |late |mid[- ]|\\d\\S* ?(?:[ap]m )?(?:on )?)?";
export const UNTIL = pattern`\b(?:until|till?|through|thru|up to) ${EDGE}$|\buntil (?:after )?the (?:\w+ ){1,2}(?:on|in) $|(?:[到至]|截止) ?$`;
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
const IS = String.raw`(?:\b(?:is|am|are|be)|'m|'re|'s) (?:\w+ly |still |not )?`;
const UNDER_WAY = pattern`${IS}[a-z]{2,}ing\b`;
const WHEREABOUTS = pattern`${IS}(?:(?:in|at|on an?) (?!(?:the )?(?:beta|prod|GA|effect|place|\d))|(?:work|stay|speak|host|handl|runn|driv|see|teach|go|com)ing\b)|(?:我们?|[他她]|^\S{2,8}) ?[会要]?(?:在|去|回)(?!用|使用)`;
/** A date further off than this is a milestone, which someone will want to look back on. */
const NEAR = 31;
const ARRANGEMENT = /负责|主持|由|重点|先|只|都在|轮到|住/;
const RESULT = /\b(?:is|are|be|gets?) (?:\w+ )?(?:\w+ed|done|live|ready|available|out now)\b/i;

/** Whether a statement stops holding at `end`, its last time. `rest` is its words without the times. */
export function isLimit(end: Mention, first: Mention, rest: string, today: Day): boolean {
  if (PLANNED_FOR.test(end.before) && !/(?:until|through|延长.) ?$/i.test(end.before))
    return end.period.last >= today && (ONE_OFF.test(rest) || (OCCASION.test(rest) && !end.previous));
  if (looksBack(end) && (end.previous || end.period.first <= today)) return false;
  // In "next Monday to Wednesday" the first day fixes the second.
  if (end !== first && RANGE.test(end.before))
    return holdsDuring({ ...end, previous: first.previous && end.previous }, rest, today, true);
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
  if (period.last < today || QUALIFIES.test(after)) return false;
  if (PROHIBITION.test(rest)) return true;
  if (LASTING_CHANGE.test(rest)) return false;
  if (isPassing(rest)) return true;
  const isNear = period.last - today <= NEAR;
  return isNear && OBLIGATION.test(rest) && (!previous || /\b(?:I|me)\b|我(?!们)/.test(rest));
}

function holdsDuring(end: Mention, rest: string, today: Day, isRange: boolean): boolean {
  const { period, previous, words } = end;
  if (period.last < today || LASTING_CHANGE.test(rest)) return false;
  if (previous) {
    if (ANY_SUCH.test(rest)) return false;
    if (period.unit === "month" || period.unit === "quarter") return ABSENCE.test(rest);
    const isStretch = /^all |\d ?[-–] ?\d/i.test(words) || (isRange && !isWeekday(end));
    return (
      ABSENCE.test(rest) ||
      ONE_OFF.test(rest) ||
      (isStretch && (PASSING_STATE.test(rest) || WHEREABOUTS.test(rest)))
    );
  }
  if (period.unit === "year" || period.unit === "quarter")
    return ABSENCE.test(rest) || PASSING_STATE.test(rest);
  const isCurrent = period.first <= today;
  if (isRange || isPassing(rest) || PROHIBITION.test(rest) || (isCurrent && UNDER_WAY.test(rest)))
    return true;
  if (OCCASION.test(rest)) return period.first - today <= NEAR;
  if (period.unit === "month") return false;
  // English shows by its tense that "Bob handles support this week" is no report of something done.
  const isPresentTense = isCurrent && period.unit !== "day" && /^[ -~]+$/.test(rest) && !RESULT.test(rest);
  return isPresentTense || WHEREABOUTS.test(rest) || ARRANGEMENT.test(rest);
}

function isPassing(words: string): boolean {
  return ABSENCE.test(words) || PASSING_STATE.test(words) || ONE_OFF.test(words);
}

export function isWeekday({ period, previous }: Mention): boolean {
  return previous !== undefined && period.unit === "day" && period.first - previous.first <= 14;
}
