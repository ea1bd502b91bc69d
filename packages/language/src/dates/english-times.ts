import { anyOf, listOf } from "../text/patterns";
import { withEnglishDigits } from "../text/statement/numbers";
import { dayAfter, fieldsOf, isoOf, type Period, periodOf, type Unit } from "./calendar";
import {
  dated,
  recurringDate,
  recurringWeekday,
  relative,
  type Time,
  unanchored,
  type Wording,
  weekdayIn,
} from "./time";

const MONTHS = listOf(
  "January, February, March, April, May, June, July, August, September, October, November, December",
);
const WEEKDAYS = listOf("monday, tuesday, wednesday, thursday, friday, saturday, sunday");
const STEPS: Record<string, number> = { last: -1, "this past": -1, this: 0, "this coming": 1, next: 1 };
const DAYS: Record<string, number> = {
  "day before yesterday": -2,
  yesterday: -1,
  today: 0,
  tomorrow: 1,
  "day after tomorrow": 2,
};

export const MONTH = anyOf(`${MONTHS.join(", ")}, Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sept?, Oct, Nov, Dec`);
export const COUNT = anyOf(
  String.raw`\d{1,3}, an?, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve`,
);
const WEEKDAY = `(${WEEKDAYS.join("|")})`;
const WHICH = "(this past|this coming|last|this|next)";
const DAYPART = "(morning|afternoon|evening|night)";
const UNIT = "(day|week|month|quarter|year)";
const YEAR = String.raw`((?:19|20)\d\d)`;
const DATE = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const ISO = String.raw`${YEAR}[-/](\d\d?)[-/](\d\d?)`;
const WEEKDAY_BEFORE = `(?:(?:${WEEKDAYS.join("|")}),? )?`;
/** Alone, "June" may be a person and "2048" a size. */
const INTRODUCED = "(?<=\\b(?:in|since|until|till|through|by|before|from|to|of|during|starting) )";
const NOT_A_QUANTITY = String.raw`(?! ?(?:%|[kmg]?b\b|ms\b|px\b|(?!(?:is|was|has|as)\b)[a-z]+s\b))`;

/** Where two overlap, the one that starts first wins, and then the one listed first. */
export const ENGLISH_TIMES: Wording[] = [
  [
    `(?:the (week|weekend|morning|afternoon|evening|night) of |${WEEKDAY_BEFORE})${ISO}`,
    ([span = "", year, month, date], { today }) =>
      dated(/^week/i.test(span) ? unitOf(span) : "day", Number(year), Number(month), Number(date), today),
  ],
  [
    `${WEEKDAY_BEFORE}(${MONTH}) (?:\\d\\d?(?: ?[-–] ?| to ))?${DATE}(?:,? ${YEAR})?`,
    ([month, date, year], { today }) => dated("day", Number(year), monthOf(month), Number(date), today),
  ],
  [
    `${WEEKDAY_BEFORE}(?:the )?${DATE} (?:of )?(${MONTH})(?:,? ${YEAR})?`,
    ([date, month, year], { today }) => dated("day", Number(year), monthOf(month), Number(date), today),
  ],
  [
    `(${MONTH}),? (?:of )?${YEAR}`,
    ([month, year], { today }) => dated("month", Number(year), monthOf(month), 1, today),
  ],
  [
    `Q([1-4])(?: ${YEAR})?`,
    ([quarter, year], { today }) => dated("quarter", Number(year), 3 * Number(quarter), 1, today),
  ],
  [
    `(?:the )?(day before yesterday|day after tomorrow)|(yesterday|today|tomorrow)(?: ${DAYPART})?`,
    ([far, near = "", daypart], { today }) => ({
      ...relative("day", today, DAYS[(far || near).toLowerCase()]),
      daypart,
    }),
  ],
  [
    "(last) night|tonight|this (morning|afternoon|evening)",
    ([last, daypart], { today }) => ({
      ...relative("day", today, last ? -1 : 0),
      daypart: daypart || "night",
    }),
  ],
  [
    `${WEEKDAY} (?:of )?${WHICH} week`,
    ([weekday, which], { today }) => weekdayIn(stepsOf(which), weekdayOf(weekday), today),
  ],
  [
    `${WHICH} week,? (?:on )?${WEEKDAY}`,
    ([which, weekday], { today }) => weekdayIn(stepsOf(which), weekdayOf(weekday), today),
  ],
  [
    `${WHICH} ${WEEKDAY}(?: ${DAYPART})?`,
    ([which = "", name, daypart], { today, looksBack }) => {
      if (/next/i.test(which)) return { ...weekdayIn(1, weekdayOf(name), today), daypart };
      const { period, previous } = recurringWeekday(weekdayOf(name), today);
      const steps = stepsOf(which) || (previous.first === today - 7 ? 0 : looksBack ? -1 : 1);
      return { ...relative("day", steps === 0 ? today : (steps < 0 ? previous : period).first), daypart };
    },
  ],
  [
    `(${MONTH}) (?:of )?${WHICH} year`,
    ([month, which], { today }) => monthIn(stepsOf(which), monthOf(month), today),
  ],
  [
    `(last|this|next) (${MONTH})(?! \\d)`,
    ([which, name], { today }) => {
      const [steps, month] = [stepsOf(which), monthOf(name)];
      const isThisYear = Math.sign(month - fieldsOf(today).month) === steps;
      return monthIn(isThisYear ? 0 : steps, month, today);
    },
  ],
  [
    "(?:the )?(week|month|year) (before last|after next)",
    ([unit, which = ""], { today }) => relative(unitOf(unit), today, /last/i.test(which) ? -2 : 2),
  ],
  [
    `${WHICH} (weekend|week|month|quarter|year)`,
    ([which = "", name], { today, looksBack }) => {
      const unit = unitOf(name);
      const isAhead = periodOf(unit, today).first > today && stepsOf(which) >= 0;
      if (isAhead && !/next/i.test(which)) return relative(unit, today, looksBack ? -1 : 0);
      return relative(unit, today, stepsOf(which));
    },
  ],
  [`(${COUNT}) ${UNIT}s? ago`, ([count, unit], { today }) => relative(unitOf(unit), today, -countOf(count))],
  [
    `(${COUNT}) ${UNIT}s? from (?:now|today)`,
    ([count, unit], { today }) => relative("day", dayAfter(today, countOf(count), unitOf(unit))),
  ],
  [
    `(?:for|over|during) (?:the (?:next|coming)|another) (?:(${COUNT}|few|couple(?: of)?) )?${UNIT}s?`,
    ([count, unit], { today }) => ({
      ...relative("day", dayAfter(today, countOf(count), unitOf(unit))),
      fromNow: true,
    }),
  ],
  [
    `for the (?:rest|remainder) of (?:the|this) ${UNIT}`,
    ([unit], { today }) => ({ ...relative("day", periodOf(unitOf(unit), today).last), fromNow: true }),
  ],
  [
    `(?:the )?end of (?:the )?${UNIT}|(?:all|the) (week|weekend)(?! of)`,
    ([unit, whole], { today }) => unanchored(periodOf(unitOf(unit || whole), today)),
  ],
  [
    `in (${COUNT}) (day|week|month)s?`,
    ([count, unit], { today }) => unanchored(periodOf(unitOf(unit), today, countOf(count))),
  ],
  [
    String.raw`(?<=\b(?:on|until|till|through|since) )the (\d\d?)(?:st|nd|rd|th)(?! (?!at |and |so )[a-z])`,
    ([date], { today }) => recurringDate(Number(date), today),
  ],
  [WEEKDAY, ([weekday], { today }) => recurringWeekday(weekdayOf(weekday), today)],
  [
    `(?:${INTRODUCED}|(?=\\w+ (?:through|to|until) ${MONTH}))(${MONTH})(?!')`,
    ([month], { today }) => dated("month", 0, monthOf(month), 1, today),
  ],
  [`${INTRODUCED}${YEAR}${NOT_A_QUANTITY}`, ([year], { today }) => dated("year", Number(year), 1, 1, today)],
];

/** A name that means the same on any day, and that the table above reads back. */
export function englishNameOf({ unit, first }: Period, daypart?: string): string {
  const { year, month } = fieldsOf(first);
  if (unit === "year") return `${year}`;
  if (unit === "quarter") return `Q${Math.ceil(month / 3)} ${year}`;
  if (unit === "month") return `${MONTHS[month - 1]} ${year}`;
  const span = unit === "day" ? daypart?.toLowerCase() : unit;
  return span ? `the ${span} of ${isoOf(first)}` : isoOf(first);
}

/** "A few" is taken generously, since an early expiry does more harm than a late one. */
export function countOf(words = ""): number {
  if (/^few/i.test(words)) return 5;
  return /^couple/i.test(words) ? 3 : Number(withEnglishDigits(words)) || 1;
}

export function unitOf(word = ""): Unit {
  return word.toLowerCase() as Unit;
}

function monthIn(years: number, month: number, today: number): Time | undefined {
  return month ? relative("month", periodOf("year", today, years).first, month - 1) : undefined;
}

/** Zero for the verbs "may" and "march". */
function monthOf(name = ""): number {
  if (/^ma/.test(name)) return 0;
  return MONTHS.findIndex((month) => month.toLowerCase().startsWith(name.toLowerCase())) + 1;
}

function weekdayOf(name = ""): number {
  return WEEKDAYS.indexOf(name.toLowerCase());
}

function stepsOf(word = ""): number {
  return STEPS[word.toLowerCase()] ?? 0;
}
