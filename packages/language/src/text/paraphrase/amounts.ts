import { keysOf } from "../statement/lexicon";

const DAY = 86_400;
const YEAR = 365 * DAY;
const MONTH = 30 * DAY;

const MEASURES: [words: string, base: string, factor: number][] = [
  ["millisecond, 毫", "s", 0.001],
  ["second, s, 秒", "s", 1],
  ["minute, min", "s", 60],
  ["hour, h", "s", 3_600],
  ["day, d, night, 天, 晚", "s", DAY],
  ["week, 周", "s", 7 * DAY],
  ["month, 月", "s", MONTH],
  ["quarter, 季", "s", 3 * MONTH],
  ["year, 年", "s", YEAR],
  ["kb, kib, kilobyte", "kb", 1],
  ["mb, mib, megabyte, meg, 兆", "kb", 2 ** 10],
  ["gb, gib, gigabyte, gig", "kb", 2 ** 20],
  ["tb, tib, terabyte", "kb", 2 ** 30],
  ["k", "", 1e3],
  ["million", "", 1e6],
  ["万", "", 1e4],
  ["%, dollar, usd, euro, eur, 元, 块", "", 1],
];
const MEASURE_OF = new Map(
  MEASURES.flatMap(([words, base, factor]) =>
    [...keysOf(words)].map((key) => [key, { base, factor }] as const),
  ),
);

/** Amounts that are not written as a number and a unit. */
export const AMOUNT_SPELLINGS: [RegExp, string][] = [
  [/\bhalf an? year\b|\ba half[- ]year\b|半年/gi, " 6 months "],
  [/\bhalf an hour\b|半个?小时/gi, " 30 minutes "],
  [/\bhalf a minute\b|半分钟/gi, " 30 seconds "],
  [/\b(?:a )?fortnight\b/gi, "2 weeks"],
  [/\ba dozen\b/gi, "12"],
  [/\bonce (?:an?|per|every) /gi, "every "],
  [
    /(?<!\b(?:times|twice) |\d \w{1,20} )\ban? (?:full |whole )?(?=(?:minute|hour|day|week|month|year|million)\b)/gi,
    "1 ",
  ],
  [/\b(\w{1,12})-(?=(?:second|minute|hour|day|week|month|year)s?\b)/gi, "$1 "],
  [/\b(?:business|working|calendar) (?=days?\b)/gi, ""],
  [/个?(?:工作|自然)日/g, "天"],
  [/个(?=月)|百分之|(?<=毫)秒|(?<=秒)钟|(?<=季)度/g, ""],
  [/分钟/g, " minutes "],
  [/个?(?:小时|钟头)/g, " hours "],
  [/\bnoon\b|\bmidday\b/gi, "12"],
  [/\bmidnight\b/gi, "0"],
  [/\b0?(\d{1,2}):00\b/g, "$1"],
  [/(?<=\d) ?a\.?m\b|\bo'clock\b|凌晨|[早上][上午](?=.{1,3}点)/gi, " "],
  [/(?<=\d) ?p\.?m\b/gi, " pm"],
  [/(?:下午|晚上) ?([\d一二两三四五六七八九十]{1,2}) ?点/g, " $1 pm "],
  [/(?<=\d)(?:st|nd|rd|th)\b|\bv(?=\d)/g, ""],
];

/** The amount that starts at a position, under one key for all its spellings: "180 days" and "6 months". */
export function amountAt(keys: string[], start: number): { key: string; length: number } | undefined {
  const [first = "", next = ""] = [keys[start], keys[start + 1]];
  const measure = MEASURE_OF.get(next);
  const count = first === "everi" && measure ? 1 : /^\d+(?:\.\d+)?$/.test(first) ? Number(first) : undefined;
  if (count === undefined) return undefined;
  if (next === "pm") return { key: `${(count % 12) + 12}`, length: 2 };
  // Versions differ where numbers do not: 3.1 and 3.10.
  if (!measure) return { key: first, length: 1 };
  const total = measure.factor === MONTH && count % 12 === 0 ? (count / 12) * YEAR : count * measure.factor;
  return { key: `${total}${measure.base}`, length: 2 };
}
