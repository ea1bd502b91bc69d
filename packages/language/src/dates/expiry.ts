import { pattern } from "../text/patterns";
import { withAbsoluteDates } from "./absolute";
import { lastDayOf } from "./bound";
import { startOf, todayOf } from "./calendar";
import * as chinese from "./chinese-times";
import * as english from "./english-times";
import { formOf, mayNameTime } from "./mentions";
import type { Moment } from "./moment";
import { MAX_DATED_LENGTH, type Part, partsOf } from "./parts";
import { LASTING_CHANGE, PASSING_STATE } from "./passing";
import { CONDITION, HABIT } from "./tense";

/** A remark that has no point once the statement beside it has expired. */
const HANGS_ON = pattern`^(?:so|because|due to|for|at|in|with)\b|^(?:(?:and|but|please) )?(?:ask|contact|ping|email|call|reach|send|bring|expect|do not|don't|no|(?:\w+ (?:is|will be) )?back)\b|\b(?:cover(?:s|ing)?|fill(?:s|ing)? in|stand(?:s|ing)? in|meanwhile|meantime|until then|till then|during that|instead)\b|^[a-z]+$|^(?:所以|因为|有事|有问题|请|不要|别|记得|大家|地点)|期间|届时|到时|代班|代替|顶替|暂代|回来|找|联系`;
const HOURS = pattern`\bfor (?:the next|another) (?:(${english.COUNT}) )?(hour|minute)s?\b(?! after)|(?:接下来|未来)的?(${chinese.CHINESE_COUNT})个?小时`;
const MINUTE = 60_000;

/** When a time-bound statement stops holding. A wrong expiry loses a memory, so in doubt there is none. */
export function expiryIn(text: string, said: Moment): Date | undefined {
  if (text.length > 2 * MAX_DATED_LENGTH || !mayNameTime(text)) return undefined;
  // Reading only the absolute wording gives one answer before and after a text is rewritten.
  const form = formOf(withAbsoluteDates(text, said));
  if (form.length > MAX_DATED_LENGTH || /[?吗]\s*$/.test(form)) return undefined;
  const today = todayOf(said);

  let latest: number | undefined;
  for (const part of partsOf(form, today)) {
    const lastDay = lastDayOf(part, today);
    const end =
      lastDay === undefined ? afterHours(part, said) : startOf(lastDay + 1, said.timeZone).getTime();
    if (end !== undefined) latest = Math.max(end, latest ?? end);
    else if (latest === undefined || !hangsOn(part)) return undefined;
    else
      for (const { period } of part.mentions)
        latest = Math.max(latest, +startOf(period.last + 1, said.timeZone));
  }
  return latest === undefined ? undefined : new Date(latest);
}

function hangsOn({ words }: Part): boolean {
  return (
    (HANGS_ON.test(words) || PASSING_STATE.test(words)) &&
    !HABIT.test(words) &&
    !LASTING_CHANGE.test(words) &&
    !/\bnever\b/i.test(words)
  );
}

function afterHours({ words }: Part, { at }: Moment): number | undefined {
  const match = HOURS.exec(words);
  if (
    !match ||
    !PASSING_STATE.test(words) ||
    HABIT.test(words) ||
    CONDITION.test(words) ||
    /\bafter\b/i.test(words)
  )
    return undefined;
  const [, count, unit = "", chineseCount] = match;
  const length = chineseCount ? chinese.countOf(chineseCount) : english.countOf(count);
  return at.getTime() + length * (/minute/i.test(unit) ? MINUTE : 60 * MINUTE);
}
