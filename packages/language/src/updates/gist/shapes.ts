import { anyOf, listOf } from "../../text/patterns";
import { isChinese } from "../../text/scripts";
import { inDigits, measuresIn } from "../chinese/measures";
import { CLOCK, DATE, timeIn, WEEKDAY } from "../english/times";
import { readValue } from "../english/value";

/** A value that its form gives away. Only values of one shape can stand in for each other. */
export type Shaped = { shape: string; key: string; start: number; end: number };
type Finder = (text: string) => Shaped[];

const PERIODS = listOf("day|dai|night|[天日晚], week|周|星期, month|月, year|annual|年").map(
  (names) => new RegExp(names, "i"),
);
const UNIT = anyOf(
  "ms, s, sec, second, min, minute, h, hr, hour, d, day, week, month, yr, year, [kmgt]i?b, %, percent, dollar, euro, pound, usd, eur, gbp",
);
const OTHER_UNIT = anyOf("cm, m, km, metre, meter, mile, ft, feet, kg, g, mg, lb, kilo");
const CLASSIFIER = "[本杯瓶辆套间家门节篇页集部首场项款种组批克毫票颗片双箱包袋笔封座栋趟步盆码]";
const NUMBER = String.raw`(?<![\w.#-])\d+(?:,\d{3})*(?:\.\d+)?k?`;
/** The English reader's names for the shapes that both have. */
const SAME_SHAPES: Record<string, string> = {
  size: "bytes",
  share: "percent",
  count: "number",
  age: "number",
};

function finder(shape: string, form: string, keyOf = (text: string): string => text.toLowerCase()): Finder {
  const all = new RegExp(form, "gi");
  // Most forms find nothing, and `matchAll` would copy the pattern to learn that.
  return (text) =>
    (text.search(all) < 0 ? [] : [...text.matchAll(all)]).map(({ 0: written, index: start }) => ({
      shape,
      key: keyOf(written),
      start,
      end: start + written.length,
    }));
}

const timeKey = (text: string): string => Object.values(timeIn(text)?.time ?? {}).join(" ");
const periodKey = (text: string): string =>
  `${/\d+/.exec(inDigits(text))?.[0] ?? 1}x${PERIODS.findIndex((names) => names.test(text))}`;
/** In parts, so that 3.11.4 only narrows 3.11. */
const versionKey = (text: string): string =>
  text
    .replace(/^v/i, "")
    .split(".")
    .map((part, at) => ".".repeat(at) + part)
    .join(" ");
const numberKey = (text: string): string => readValue(text).number ?? text;

const chineseMeasures: Finder = (text) =>
  (isChinese(text) ? measuresIn(text) : [])
    .filter(({ text: written }) => !/^一[个名位]$|^v?[\d.]+$/.test(written))
    .map(({ text: written, start, shape, key }) => ({
      shape: SAME_SHAPES[shape] ?? (/^\d{4}年$/.test(written) ? "year" : shape),
      key: key.replaceAll("-", " "),
      start,
      end: start + written.length,
    }));

/** A word may stand between a number and its unit, as in "5 business days". */
const AMOUNT = new RegExp(
  String.raw`([$€£¥]?${NUMBER})(?:[ -]?(${UNIT}|${OTHER_UNIT})s?(?![a-z]| old)|(?= [a-z]+ (day|hour)s\b)|(?<=[$€£¥]\S+))`,
  "gi",
);
const englishAmounts: Finder = (text) =>
  [...text.matchAll(AMOUNT)].map(({ 0: written, 1: digits = "", 2: unit, 3: farUnit, index: start }) => {
    const { number = digits, unit: [shape = ""] = [] } = readValue(`${digits} ${unit ?? farUnit ?? ""}`);
    return { shape, key: number, start, end: start + written.length };
  });

/** In this order, each on what the ones before it have left. */
export const FINDERS: Finder[] = [
  finder("address", String.raw`\b[a-z\d]+://[!-~]*[\w/]`),
  finder("email", String.raw`(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+`),
  finder("phone", String.raw`(?<![\w-])(?!\d{4}-\d\d-)\+?\d{3,}(?:[ -]\d{3,})+|\b1\d{10}\b`, (text) =>
    text.replace(/\D/g, ""),
  ),
  finder("path", String.raw`(?<![!-9;-~])(?:[a-z.~][\w.-]*)?/(?:[\w./-]*[\w/]|(?<=\w/))`),
  finder("channel", String.raw`#[a-z][\w-]*`),
  finder(
    "period",
    String.raw`(?:\b(?:per|every|each) (?:\d+ )?|\ban? (?<=\d.*)|/)(?:day|night|week|month|year)s?\b|\b(?:dai|night|week|month|year|annual)ly\b|每[\d两二三四]{0,2}个?(?:[天日晚月年]|周(?![一二三四五六日](?!次)))|/[天周月年]|(?<![\d周十第])一个?[天晚周月年](?=.*[\d一二两三四五六七八九十])`,
    periodKey,
  ),
  chineseMeasures,
  finder("date", String.raw`(?<![\w月])\d\d?[号日](?![楼线机])`, (text) => `${Number.parseInt(text, 10)}`),
  finder("date", String.raw`\b(?:${DATE}|the \d\d?(?:st|nd|rd|th)(?! (?!of)[a-z]))(?!\w)`, timeKey),
  finder("weekday", String.raw`\b${WEEKDAY}\b`, timeKey),
  finder("clock", String.raw`\b${CLOCK}(?!\w)`, (text) => timeKey(`at ${text}`) || text),
  englishAmounts,
  finder("duration", String.raw`\ban? (?:minute|hour|day|week|month|year)\b`, numberKey),
  finder("year", String.raw`(?<![\w.,-])(?:1[6-9]|20)\d\d(?![\w.,]\w| [a-z]+s\b)\b`),
  finder("version", String.raw`\bv\d+(?:\.\d+)*(?!\w)`, versionKey),
  finder("number", String.raw`(?<![\w.#-])\d+(?:\.\d+)+(?!\w)`, versionKey),
  finder("number", String.raw`(?<![第\w.])(?:\d+|[二两三四五六七八九十百]+)${CLASSIFIER}`, (text) =>
    inDigits(text.slice(0, -1)),
  ),
  finder("number", String.raw`${NUMBER}(?:st|nd|rd|th)?(?!\w)`, numberKey),
  finder("number", String.raw`\b(?:once|twice)\b`, (text) => (/^o/i.test(text) ? "1" : "2")),
];
