import { memoize } from "../../text/memoize";
import { anyOf, listOf } from "../../text/patterns";
import { withEnglishDigits } from "../../text/statement/numbers";
import { areSame, isWithin, keysOf } from "./keys";
import { namesTool, type Option, optionsIn, shareOption } from "./options";
import { differingParts, type Time, timeIn } from "./times";

export interface Value {
  text: string;
  /** A `numbered` value is a label and a number, such as "Node 20" or a bare "v2". */
  kind: "time" | "amount" | "numbered" | "name" | "words";
  keys: string[];
  options: Option[];
  time?: Time;
  number?: string;
  bound?: "upper" | "lower";
  /** What an amount counts, or the label of a numbered value. */
  unit: string[];
}

/** A dimension, then its units with their sizes. */
const UNITS = listOf(`
  duration = ms|millisecond 0.001; s|sec|second 1; min|minute 60; h|hr|hour 3600; d|day 86400; week 604800; month 2592000; yr|year 31536000
  bytes = byte 1; ki?b|kilobyte 1024; mi?b?(?<!m)|megabyte 1048576; gi?b?(?<!g)|gigabyte 1073741824; ti?b|terabyte 1099511627776
  percent = %|percent 1
  money = dollar|euro|pound|usd|eur|gbp 1
  character = char|character|column 1`).flatMap((line) => {
  const [dimension = "", units = ""] = line.split(" = ");
  return units.split("; ").map((unit) => {
    const [names, size] = unit.split(" ");
    return { dimension, size: Number(size), pattern: new RegExp(`^(?:${names})s?(?![a-z])`, "i") };
  });
});
const ROUGHLY = anyOf(`
  about, around, roughly, approximately, only, just, exactly, up to, at most, at least, under, over, below, above,
  within, (?:no )?(?:more|less|fewer) than, a (?:maximum|minimum|total) of, max`);
const AMOUNT = new RegExp(
  String.raw`^(?:${ROUGHLY} |~)?([$€£¥])?(\d[\d,]*(?:\.\d+)?(?:-\d+)?)(k\b|m\b|st|nd|rd|th)?([ -]?)(.*)$`,
  "i",
);
const LOWER = /^(?:at least|over|above|more than|a minimum)/;
const UPPER = /^(?:at most|up to|under|below|within|no more|less|fewer|a maximum|max)/;
const ONE_UNIT = /^an? (?=(?:second|minute|hour|day|week|month|year)\b)/;
const NUMBERED = /^(?:(\D\S*(?: \D\S*)?) (?:version )?)?v?(\d+(?:\.(?:\d+|x))*)(?:\+| LTS| or \w+)?$/i;
const ARTICLE = /^(?:the|an?|our|my|his|her|their|its) /i;
/** A capital, or the look of a path, an address or an identifier. */
const NAME = /^\S*[\p{Lu}\d`"'#@/_]|^\S+[.:]\S|^\S+(?: \S+)? \p{Lu}/u;

export const readValue = memoize((written): Value => {
  const text = written.replace(/^[\s,]+|[\s,]+$/g, "").replace(/^([`"'])([^`"']+)\1$/, "$2");
  const bare = withEnglishDigits(text.replace(ONE_UNIT, "1 ")).replace(ARTICLE, "");
  const value = { text, keys: keysOf(bare), options: optionsIn(bare), unit: [] };
  const when = timeIn(text);
  if (when?.rest === "")
    return {
      ...value,
      kind: "time",
      time: when.time,
      options: [],
      text: text.replace(/^(?:at|on|in|by|for) /, ""),
    };
  const amount = amountIn(bare);
  if (amount) return { ...value, kind: "amount", ...amount };
  const [, label = "", number] = NUMBERED.exec(bare) ?? [];
  if (number) return { ...value, kind: "numbered", number, unit: keysOf(label) };
  return { ...value, kind: NAME.test(bare) || /^[`"']/.test(written.trim()) ? "name" : "words" };
}, 200_000);

function amountIn(text: string): Pick<Value, "number" | "unit" | "bound"> | undefined {
  const [, currency, digits, suffix, gap, rest = ""] = AMOUNT.exec(text) ?? [];
  if (!digits) return undefined;
  const known = UNITS.find(({ pattern }) => pattern.test(rest));
  // Neither "2FA", "1.2.3" nor "12 Elm Street" is an amount.
  if (!known && (gap ? /^\p{Lu}\p{Ll}/u : /^[^/+x]/).test(rest)) return undefined;
  const size =
    Number(digits.replaceAll(",", "")) * (known?.size ?? 1) * (/^k$/i.test(suffix ?? "") ? 1000 : 1);
  const counted = (known ? rest.replace(known.pattern, "") : rest).replace(/\/|\b(?:per|each|long)\b/g, " ");
  const dimension = currency ? "money" : known?.dimension;
  const number = Number.isNaN(size) || (!known && digits.includes(".")) ? digits : String(size);
  const bound = LOWER.test(text) ? "lower" : UPPER.test(text) ? "upper" : undefined;
  return { number, bound, unit: [...(dimension ? [dimension] : []), ...keysOf(counted)] };
}

export function isNamed({ kind, options }: Value): boolean {
  return kind === "name" || kind === "numbered" || namesTool(options);
}

export function isNumeric({ kind }: Value): boolean {
  return kind === "time" || kind === "amount" || kind === "numbered";
}

/** Whether two values are the same, or one only says more than the other: "Postgres" and "Postgres 16". */
export function agree(a: Value, b: Value): boolean {
  if (a.time && b.time)
    return (
      differingParts(a.time, b.time).length === 0 &&
      Object.keys(a.time).some((part) => part in (b.time ?? {}))
    );
  if (a.number && b.number) {
    const isSameNumber =
      `${a.number}.`.startsWith(`${b.number}.`) || `${b.number}.`.startsWith(`${a.number}.`);
    const isSameUnit = isWithin(a.unit, b.unit) || isWithin(b.unit, a.unit);
    // A bare "60" may stand for "60 minutes".
    const isBare = (a.unit.length === 0) !== (b.unit.length === 0);
    return (
      isSameUnit && (isSameNumber || (isBare && Number.parseFloat(a.text) === Number.parseFloat(b.text)))
    );
  }
  const [fewer, more] = a.keys.length < b.keys.length ? [a.keys, b.keys] : [b.keys, a.keys];
  return (fewer.length > 0 && isWithin(fewer, more)) || shareOption(a.options, b.options);
}

export function areEqual(a: Value, b: Value): boolean {
  return isNumeric(a) && isNumeric(b)
    ? agree(a, b)
    : areSame(a.keys, b.keys) || shareOption(a.options, b.options);
}
