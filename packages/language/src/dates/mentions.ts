import { normalize } from "../text/normalize";
import { pattern } from "../text/patterns";
import type { Day } from "./calendar";
import { CHINESE_TIMES } from "./chinese-times";
import { ENGLISH_TIMES, MONTH } from "./english-times";
import { isPast } from "./tense";
import type { Time } from "./time";

/** A time named in a text, with the words on either side of it in its sentence. */
export type Mention = Time & { index: number; words: string; before: string; after: string };

const TIME_WORD = pattern`day|week|month|year|quarter|night|morrow|morning|noon|evening|hour|minute|(?:19|20)\d\d|\d(?:st|nd|rd|th|[号號])|\b(?:${MONTH}|Q[1-4])\b|[天日周週月年晚早季拜]|星期|小[时時]`;
const LITERAL =
  /```[\s\S]*?(?:```|$)|`[^`\n]{1,300}`|"[^"\n]{1,300}"|(?<!\w)'[^'\n]{1,100}'(?!\w)|《[^》\n]{1,50}》|https?:\/\/[!-~]+/g;
const SENTENCE_END = /[.!?;](?:\s|$)|[。;!?\n]/;
const CONTEXT = 120;
/** A text with more is a log or a calendar. */
const MAX_MENTIONS = 100;

/** An English time is whole words, and no part of a path, a call or an identifier. */
const WORDINGS = [
  ...ENGLISH_TIMES.map(([words, read]) => ({
    regex: new RegExp(String.raw`(?<![\w/\\@#$=<{-]|\w[.:])(?:${words})(?![\w/\\(=-]|[.:]\w)`, "gi"),
    read,
  })),
  ...CHINESE_TIMES.map(([words, read]) => ({
    regex: new RegExp(`(?<![/_])(?:${words})(?![/_])`, "g"),
    read,
  })),
];

/** A quick test that spares most texts all further work. */
export function mayNameTime(text: string): boolean {
  return TIME_WORD.test(text);
}

/** The text in one spelling, with code and quotations blanked out. Every character keeps its place. */
export function formOf(text: string): string {
  return text
    .replace(/[\u2018-\u201d\u3000-\u9fff\uff00-\uff5e]/g, (character) => {
      const normal = normalize(character);
      return normal.length === 1 ? normal : character;
    })
    .replace(LITERAL, (literal) => "_".repeat(literal.length));
}

/** The times that a form names, in order. */
export function mentionsIn(form: string, today: Day): Mention[] {
  if (Number.isNaN(today)) return [];
  const matches = WORDINGS.flatMap(({ regex, read }) =>
    [...form.matchAll(regex)].map((match) => ({ match, read })),
  ).sort((a, b) => a.match.index - b.match.index);

  const mentions: Mention[] = [];
  let end = 0;
  for (const { match, read } of matches) {
    const { index, 0: words } = match;
    if (mentions.length === MAX_MENTIONS) break;
    if (index < end) continue;
    end = index + words.length;
    const before =
      form
        .slice(Math.max(0, index - CONTEXT), index)
        .split(SENTENCE_END)
        .at(-1) ?? "";
    const after = form.slice(end, end + CONTEXT).split(SENTENCE_END)[0] ?? "";
    const groups = match.slice(1).map((group) => group ?? "");
    const time = read(groups, { today, looksBack: looksBack({ before, after }) });
    if (time) mentions.push({ ...time, index, words, before, after });
  }
  return mentions;
}

/** A past verb before "to Friday" or "for Friday" tells of the planning, and not of the day. */
export const PLANNED_FOR = pattern`\b(?:moved|pushed(?: back)?|postponed|delayed|extended|(?:re)?scheduled|planned|booked|set) (?:to|for|until|through) $|(?:改|推迟|延期?|延长|提前|挪|定|安排|约)[到至在] ?$`;

export function looksBack({ before, after }: Pick<Mention, "before" | "after">): boolean {
  if (/\bsince $/i.test(before)) return true;
  return !PLANNED_FOR.test(before) && isPast(`${before} ${after.replace(/(?<=.),.*/, "")}`);
}
