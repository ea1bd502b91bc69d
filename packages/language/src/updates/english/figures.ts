import { tellingTermsOf } from "../../text/generic-terms";
import { memoize } from "../../text/memoize";
import { listOf } from "../../text/patterns";
import { withEnglishDigits } from "../../text/statement/numbers";
import { termsOf } from "../../text/terms";
import { isQualifier, keySetOf, keysOf } from "./keys";
import { sentencesOf } from "./sentences";
import { timeIn } from "./times";

/** A number, a time or a name in running text. */
export interface Figure {
  written: string;
  value: string;
  /** What it gives: "bike" for "four bikes", "clock" for "6 pm". Empty for a count whose noun is left out. */
  sort: string;
  isCount: boolean;
  /** How many words of context another figure must share to be about the same thing. */
  needs: number;
  /** The telling words around it, and the names among them. */
  context: string[];
  names: string[];
  /** The words right beside it that single out a case. */
  cases: string[];
}
type Found = Pick<Figure, "written" | "value" | "sort" | "isCount" | "needs">;

const MAX_FIGURES = 16;
/** Words to each side of a figure. */
const WINDOW = 24;
const CLOSE = 6;
const NUMBER = /^[$€£]?\d[\d,.:]*(?:-\d+)?(?:[%k]|st|nd|rd|th)?$/;
const ORDINALS = listOf("third, fourth, fifth, sixth, seventh, eighth, ninth, tenth");
const ONE = /\b(?:(?<!(?:times|once|twice|hours|days|\d) )an?(?= (?:hour|week|month|year)\b)|a single)/g;
const PLURAL = /^[a-z]{2,}[^su']s$|^(?:people|women|men|children|dozen)$/;
const LEADS_TO_NAME = /^(?:to|at|in|from|with|called|named)$/;
const LEADS_TO_NUMBER = /^(?:page|level|episode|chapter|version|port|size|floor)$/i;
const MEASURES = keySetOf("second minute hour day week month year time");
const NEEDS: Record<string, number> = { day: 3, clock: 2, frequency: 1 };
const SMALL_TALK = keySetOf(`
  way actually recently lately far already currently wonder recommend recommendation suggest suggestion tip advice idea
  great got going plan thinking looking trying speaking since last next ago around well like love excited bit
  pretty thanks sure different maybe definitely especially start finally back today yesterday few couple total`);

export const figuresIn = memoize((text): Figure[] => {
  const sentences = sentencesOf(text);
  const figures: Figure[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const words = wordsOf(sentence);
    // A short sentence leans on the one before it.
    const lead = words.length < WINDOW ? wordsOf(sentences[index - 1] ?? "") : [];
    for (const at of words.keys()) {
      if (figures.length >= MAX_FIGURES) return figures;
      const found = numberAt(words, at) ?? nameAt(words, at);
      if (!found) continue;
      const near = words
        .slice(Math.max(0, at - WINDOW), at + WINDOW)
        .filter((word) => word !== found.written);
      const cases = topicsOf(words.slice(Math.max(0, at - CLOSE), at + CLOSE)).filter(isQualifier);
      figures.push({ ...found, context: topicsOf([...lead, ...near]), names: namesAmong(near), cases });
    }
    figures.push(...timesIn(words));
  }
  return figures;
}, 400_000);

function wordsOf(sentence: string): string[] {
  return withEnglishDigits(sentence.replace(ONE, "1"))
    .split(" ")
    .map((word) => word.replace(/^["'(]+|["'),?]+$/g, ""))
    .map((word) => (ORDINALS.includes(word) ? `${ORDINALS.indexOf(word) + 3}th` : word));
}

function numberAt(words: string[], at: number): Found | undefined {
  const [before = "", written = ""] = [words[at - 1], words[at]];
  if (!NUMBER.test(written) || /^(?:19|20)\d\d$/.test(written)) return undefined;
  const figure = { written, value: written.replace(/,|[a-z]{2}$/g, ""), isCount: false, needs: 2 };
  const symbol = /[$€£%:]/.exec(written)?.[0];
  if (symbol) return { ...figure, sort: symbol, needs: 3 };
  if (LEADS_TO_NUMBER.test(before)) return { ...figure, sort: before.toLowerCase(), needs: 1 };

  const after = words.slice(at + 1, at + 5);
  // "Order 41" and "May 5th" count nothing, and "2 weeks ago" is another number each week.
  if (after.includes("ago") || (/^\p{Lu}\p{Ll}/u.test(before) && !PLURAL.test(after[0] ?? "")))
    return undefined;
  const isSingular = figure.value === "1" || /[a-z]{2}$/.test(written);
  const noun = isSingular ? after[0] : after.find((word) => PLURAL.test(word) && word !== "ones");
  const [sort] = topicsOf([noun ?? ""]);
  if (sort) return { ...figure, sort, isCount: !MEASURES.has(sort) };
  return isSingular || /^\p{Lu}/u.test(after[0] ?? "")
    ? undefined
    : { ...figure, sort: "", isCount: true, needs: 3 };
}

/** A name that answers the words before it, as in "our trip to Oslo". */
function nameAt(words: string[], at: number): Found | undefined {
  const [lead = "", written = ""] = [words[at - 1], words[at]];
  if (!LEADS_TO_NAME.test(lead) || !/^\p{Lu}\p{L}+$/u.test(written) || timeIn(written)) return undefined;
  const question = topicsOf(words.slice(Math.max(0, at - 3), at - 1));
  if (question.length < 2) return undefined;
  return { written, value: written, sort: `${question.join(" ")} ${lead}`, isCount: false, needs: 2 };
}

function timesIn(words: string[]): Figure[] {
  const when = timeIn(words.join(" "));
  if (!when) return [];
  const rest = when.rest.split(" ");
  const context = topicsOf(rest);
  const around = {
    written: when.written,
    isCount: false,
    context,
    names: namesAmong(rest),
    cases: context.filter(isQualifier),
  };
  // Two dates are two occasions, while a weekday may be a habit's.
  return Object.entries(when.time)
    .filter(([sort, value]) => sort !== "day" || !/\d/.test(value))
    .map(([sort, value]) => ({ ...around, value, sort, needs: NEEDS[sort] ?? 2 }));
}

function topicsOf(words: string[]): string[] {
  const terms = tellingTermsOf(termsOf(words.filter((word) => !NUMBER.test(word)).join(" ")));
  return [...new Set(terms)].filter((term) => !SMALL_TALK.has(term));
}

function namesAmong(words: string[]): string[] {
  return keysOf(
    words
      .filter((word, at) => at > 0 && /^\p{Lu}.|^\p{Ll}+\p{Lu}/u.test(word) && !word.startsWith("I'"))
      .join(" "),
  );
}
