import { tellingTermsOf } from "../../text/generic-terms";
import { memoize } from "../../text/memoize";
import { withEnglishDigits } from "../../text/statement/numbers";
import { termsOf } from "../../text/terms";
import type { Change } from "../types";
import { isQualifier, keySetOf, keysOf } from "./keys";
import { sentencesOf } from "./sentences";
import { timeIn } from "./times";

/** A number, a time or a name in running text: what sort of thing it gives, and the words around it. */
type Figure = { written: string; value: string; sorts: string[]; context: Set<string>; needs: number };

const MAX_FIGURES = 16;
const WINDOW = 12;
const NUMBER = /^[$€£]?\d[\d,.:]*(?:-\d+)?[%k]?$/;
const MEASURES = keySetOf("second minute hour day week month year time");
const SMALL_TALK = keySetOf(`
  way actually recently lately far already currently wonder recommend recommendation suggest suggestion tip advice idea
  great got going plan planning thinking looking trying speaking since last next ago around well like love excited bit
  pretty thanks sure different maybe definitely especially start finally back today yesterday few couple total`);
/** After these a name is the answer to something: where, or with whom. */
const LEADS_TO_NAME = /^(?:to|at|in|from|with|called|named|is)$/;
const LEADS_TO_NUMBER = /^(?:page|level|episode|chapter|version|port|size|floor)$/i;

/** A figure that two long texts give differently for what seems the same thing. */
export function changedFigureOf(later: string, earlier: string): Change | undefined {
  const [ours, theirs] = [figuresIn(later), figuresIn(earlier)];
  for (const now of ours) {
    const alike = theirs.filter((before) => isAlike(now, before));
    const before = alike.find((figure) => !ours.some(({ value, sorts }) => value === figure.value && sorts[0] === figure.sorts[0]));
    if (before && !alike.some(({ value }) => value === now.value)) return { from: before.written, to: now.written };
  }
  return undefined;
}

function isAlike(a: Figure, b: Figure): boolean {
  if (!a.sorts.some((sort) => b.sorts.includes(sort))) return false;
  const [ours, theirs] = [[...a.context], [...b.context]];
  const isOtherCase = ours.some((key) => isQualifier(key) && !b.context.has(key)) && theirs.some((key) => isQualifier(key) && !a.context.has(key));
  const shared = ours.filter((key) => b.context.has(key) && !(a.sorts.includes(key) && b.sorts.includes(key)));
  return !isOtherCase && shared.length >= Math.max(a.needs, b.needs);
}

const figuresIn = memoize((text): Figure[] => {
  const sentences = sentencesOf(text);
  const figures: Figure[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const words = withEnglishDigits(sentence).split(" ").map((word) => word.replace(/^["'(]+|["'),?]+$/g, ""));
    const contextAt = (at: number): Set<string> => {
      const near = words.slice(Math.max(0, at - 2 * WINDOW), at + 2 * WINDOW).filter((word) => !NUMBER.test(word));
      // A short sentence leans on the one before it.
      return topicOf(`${words.length < 2 * WINDOW ? (sentences[index - 1] ?? "") : ""} ${near.join(" ")}`);
    };
    for (const at of words.keys()) {
      const figure = figures.length < MAX_FIGURES ? (numberAt(words, at) ?? nameAt(words, at)) : undefined;
      if (figure) figures.push({ ...figure, context: contextAt(at) });
    }
    const when = timeIn(words.join(" "));
    for (const [part, value] of Object.entries(when?.time ?? {}))
      if (part !== "day" || !/\d/.test(value))
        figures.push({ written: when?.written ?? "", value, sorts: [part], context: topicOf(when?.rest ?? ""), needs: part === "day" ? 3 : part === "clock" ? 2 : 1 });
  }
  return figures.slice(0, MAX_FIGURES);
}, 400_000);

function numberAt(words: string[], at: number): Omit<Figure, "context"> | undefined {
  const [before = "", written = ""] = [words[at - 1], words[at]];
  if (!NUMBER.test(written) || /^(?:19|20)\d\d$/.test(written)) return undefined;
  const figure = { written, value: written.replaceAll(",", "") };
  const symbol = /[$€£%:]/.exec(written)?.[0];
  if (symbol) return { ...figure, sorts: [symbol], needs: 3 };
  if (LEADS_TO_NUMBER.test(before)) return { ...figure, sorts: keysOf(before), needs: 1 };
  const after = words.slice(at + 1, at + 5);
  // "Order 41" is no count, and "2 weeks ago" is another number each week.
  if (after.includes("ago") || (/^\p{Lu}\p{Ll}/u.test(before) && !/s$/.test(after[0] ?? ""))) return undefined;
  const counted = after.findIndex((word) => /^[a-z]{2,}[^su']s$|^(?:people|hour|day|week|month|year)$/.test(word) && word !== "ones");
  if (counted < 0) return /^(?:so|now|of|new|different|already|and|-|)$/.test(after[0] ?? "") && written !== "1" ? { ...figure, sorts: ["count"], needs: 3 } : undefined;
  const sorts = keysOf(after[counted] ?? "");
  return MEASURES.has(sorts[0] ?? "") ? { ...figure, sorts, needs: 2 } : { ...figure, sorts: [...sorts, "count"], needs: 2 };
}

function nameAt(words: string[], at: number): Omit<Figure, "context"> | undefined {
  const [head = "", lead = "", written = ""] = [words[at - 2], words[at - 1], words[at]];
  if (!LEADS_TO_NAME.test(lead) || !/^\p{Lu}\p{L}+$/u.test(written) || timeIn(written)) return undefined;
  const [key] = topicOf(head);
  return key ? { written, value: written, sorts: [`${key} ${lead}`], needs: 4 } : undefined;
}

function topicOf(words: string): Set<string> {
  return new Set(tellingTermsOf(termsOf(words)).filter((term) => !SMALL_TALK.has(term)));
}
