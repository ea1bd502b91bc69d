import { anyOf, setOf } from "../../text/patterns";
import { isQualifier, keysOf } from "./keys";
import { timeIn } from "./times";
import { readValue, type Value } from "./value";

/** What follows a verb: the value, and all that narrows the case in which it holds. */
export interface Complement {
  value: Value;
  preposition: string;
  /** What the value is of, when the complement says so: "a timeout of", "port", "is famous for". */
  noun: string;
  /** The verb's object, where the value is something else: "stores files in S3". */
  object: string;
  scope: string;
}
type Phrase = { preposition: string; words: string };

const CONDITIONS = "when, if, unless, until, during, before, without, except, while";
const PREPOSITION = new RegExp(
  `^${anyOf(`in, on, at, to, for, from, by, with, via, as, into, through, using, under, after, within, ${CONDITIONS}`)}$`,
);
const NEVER_THE_VALUE = setOf(`for, ${CONDITIONS}`);
const WORD =
  /`[^`]*`\S*|"[^"]*"\S*|(?:up to|at (?:most|least)|(?:turned |switched )?(?:on|off)(?= (?:in|for|by) |$))(?![^ ])|\S+/g;
const NOUN_OF = /^((?:the|an?) (?:[a-z]+ ){0,2}(?:[a-z]+|[A-Z]{3})) of (.+)$/;
const MEASURE = /^(?:the )?(port|version|floor|room|page|level|size|tier|grade|age) (v?\d[\d.x]*)$/i;
const IDIOM = /^(?:in progress|on hold|in person|by hand|from home)$/;
const PASSING = / (?:today|tonight|tomorrow|this (?:week|weekend|month|sprint|quarter|year))$/;
const ATTRIBUTIVE = /^an? (\d+[ -]?[a-z]+) ([a-z][a-z ]*)$/;

/** With `objectIsValue` false, "files in S3" has the value S3. */
export function complementOf(rest: string, objectIsValue: boolean): Complement | undefined {
  const passing = PASSING.exec(rest);
  if (passing) {
    const lasting = complementOf(rest.slice(0, passing.index), objectIsValue);
    return lasting && { ...lasting, scope: `${lasting.scope}${passing[0]}`.trim() };
  }
  if (IDIOM.test(rest)) return { value: readValue(rest), preposition: "", noun: "", object: "", scope: "" };
  const when = timeIn(rest);
  const untimed = phrasesOf(when?.rest ?? rest);
  if (when && !untimed.some(isAmount)) {
    const isWhole = keysOf(when.rest).every(isQualifier);
    // Beside another value, a day or a bare "weekly" only says which case is meant.
    if (isWhole || when.time.clock || (when.time.frequency && !rest.includes(`${when.written} `)))
      return { value: readValue(when.written), preposition: "", noun: "", object: "", scope: when.rest };
  }
  const phrases =
    when && untimed.some(isAmount)
      ? [...untimed, { preposition: "when", words: when.written }]
      : phrasesOf(rest);
  const chosen = valueAmong(phrases, objectIsValue);
  if (!chosen) return undefined;
  const others = phrases.filter((phrase) => phrase !== chosen);
  const [noun, words] = nounAndValue(chosen.words);
  const value = readValue(words);
  if (value.keys.length === 0 && value.options.length === 0) return undefined;
  return {
    value,
    preposition: chosen.preposition,
    noun,
    object: others.find(({ preposition }) => !preposition)?.words ?? "",
    scope: others
      .flatMap(({ preposition, words }) => (preposition ? `${preposition} ${words}` : []))
      .join(" "),
  };
}

function phrasesOf(rest: string): Phrase[] {
  const phrases: Phrase[] = [{ preposition: "", words: "" }];
  const words = rest.match(WORD) ?? [];
  for (const [index, word] of words.entries()) {
    const last = phrases.at(-1) as Phrase;
    const isState = /^(?:on|off)$/.test(word) && index === 0 && PREPOSITION.test(words[1] ?? "for");
    const isInCondition = last.preposition !== "for" && NEVER_THE_VALUE.has(last.preposition);
    if (PREPOSITION.test(word) && !isState && !isInCondition) phrases.push({ preposition: word, words: "" });
    // In "retries uploads 3 times" the amount follows the object with no preposition.
    else if (/^\d/.test(word) && /^times?$/.test(words[index + 1] ?? "") && last.words)
      phrases.push({ preposition: "by", words: word });
    else last.words = `${last.words} ${word}`.trim();
  }
  return phrases.filter(({ words }) => words);
}

function valueAmong(phrases: Phrase[], objectIsValue: boolean): Phrase | undefined {
  const [first] = phrases;
  if (first && !first.preposition && objectIsValue && readValue(first.words).kind !== "words") return first;
  const amount = phrases.find(isAmount);
  if (amount) return amount;
  if (first && !first.preposition && objectIsValue) return first;
  const named = phrases.find(
    ({ preposition, words }) => preposition && !NEVER_THE_VALUE.has(preposition) && !isOnlyQualifiers(words),
  );
  return named ?? first;
}

function isAmount({ preposition, words }: Phrase): boolean {
  if (preposition !== "for" && NEVER_THE_VALUE.has(preposition)) return false;
  const { kind, unit } = readValue(nounAndValue(words)[1]);
  // "In 2024" and "for 3 users" say which case is meant.
  if (preposition === "for" || preposition === "in") return kind === "amount" && unit[0] === "duration";
  return kind === "amount";
}

function isOnlyQualifiers(words: string): boolean {
  return keysOf(words.replace(/\b(?:default|env|environment)\b/, "")).every(
    (key) => isQualifier(key) && !/\d/.test(key),
  );
}

function nounAndValue(words: string): [noun: string, value: string] {
  const [, amount, measured] = ATTRIBUTIVE.exec(words) ?? [];
  if (amount && measured) return [measured, amount];
  const [, noun = "", value = words] = MEASURE.exec(words) ?? NOUN_OF.exec(words) ?? [];
  return [noun, value];
}
