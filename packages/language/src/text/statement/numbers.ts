import { anyOf, listOf } from "../patterns";

const SMALL = listOf(`
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen`);
const TENS = listOf("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety");
const CHINESE_DIGITS = "零一二三四五六七八九";

const VALUES = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, (index + 2) * 10] as const),
  ...[...CHINESE_DIGITS].map((digit, value) => [digit, value] as const),
  ["两", 2],
]);
const MULTIPLIERS: Record<string, number> = { hundred: 100, 十: 10, 百: 100, 千: 1000 };
/** These multiply all that stands before them. */
const SCALES: Record<string, number> = { thousand: 1000, 万: 10_000 };

const ONES = anyOf(SMALL.slice(1, 10).join(", "));
const BELOW_100 = `(?:${anyOf(TENS.join(", "))}(?:[- ]${ONES})?|${anyOf(SMALL.join(", "))})\\b`;
const BELOW_1000 = `(?:(?:a|${ONES}) hundred(?: (?:and )?${BELOW_100})?|${BELOW_100})`;
// Not inside an identifier, such as one-click-deploy or db.two.
const ENGLISH = new RegExp(
  String.raw`(?<![\w./@-])(?:(?:a|${BELOW_1000}) thousand(?: ${BELOW_1000})?|${BELOW_1000})(?!\w|[./@]\w|-\w+-)`,
  "gi",
);

const DIGIT = "[一二两三四五六七八九]";
// A bare digit must follow 十 or 零: 一百五 is 150 and 两三 a range, so those stay as they are.
const CHINESE = new RegExp(
  `^(?:(?:${DIGIT}|${DIGIT}?十${DIGIT}?|${DIGIT}百)万)?(?:${DIGIT}千)?(?:${DIGIT}百)?(?:零?${DIGIT}?十${DIGIT}?|零${DIGIT})?$`,
);

/** "Twenty-five" becomes "25". */
export function withEnglishDigits(text: string): string {
  return text.replace(ENGLISH, (words) => digitsOf(words.toLowerCase().split(/[- ]/)));
}

/** 二十五 becomes "25". Any other token stays as it is. */
export function withChineseDigits(token: string): string {
  return token.length > 1 && CHINESE.test(token) ? digitsOf([...token]) : token;
}

function digitsOf(words: string[]): string {
  let [total, group, last] = [0, 0, 0];
  for (const word of words) {
    const [multiplier, scale] = [MULTIPLIERS[word], SCALES[word]];
    if (scale) [total, group, last] = [(group + last || 1) * scale, 0, 0];
    else if (multiplier) [group, last] = [group + (last || 1) * multiplier, 0];
    else last += VALUES.get(word) ?? 0;
  }
  return `${total + group + last}`;
}
