import { plain } from "@memwarden/language/cues/prose";
import { normalize } from "@memwarden/language/text/normalize";

/**
 * Words as written, beside a form for patterns to read: one spelling, and quotations blanked out. The two
 * are equally long, so a position found in the form cuts the text.
 */
export type Phrase = { text: string; form: string };

const QUOTATION = /`[^`]{1,300}`|"[^"]{1,300}"|(?<!\w)'[^']{1,100}'(?!\w)|https?:\/\/[!-~]*[\w/]/g;
const LOOSE_START = /^(?:[\s,;:!?。、—–]|[.-](?=\s|$))*/;
const LOOSE_END = /[\s,.;:!。、—–]/;
const HAN = /[\u4e00-\u9fff]/;

export function phraseOf(text: string): Phrase {
  const folded = text.replace(/[\u2018-\u201d\u3000-\u9fff\uff00-\uff5e]/g, (character) => {
    const normal = normalize(character);
    return normal.length === 1 ? normal : character;
  });
  // A link in a Chinese sentence ends at a full-width comma, which folding would hide.
  const form = folded.replace(QUOTATION, (quoted: string, at: number) => {
    const end = quoted.startsWith("http") ? text.slice(at, at + quoted.length).search(/[^!-~]/) : -1;
    return end < 0 ? "_".repeat(quoted.length) : "_".repeat(end) + quoted.slice(end);
  });
  return { text, form };
}

/** Part of a phrase, without the punctuation left dangling at its ends. */
export function cut({ text, form }: Phrase, from = 0, to = form.length): Phrase {
  const start = from + (LOOSE_START.exec(form.slice(from, to))?.[0].length ?? 0);
  let end = to;
  while (end > start && LOOSE_END.test(form.charAt(end - 1))) end--;
  return { text: text.slice(start, end), form: form.slice(start, end) };
}

/** What is left once a pattern's first match, and all before it, is taken off. */
export function after(phrase: Phrase, cue: RegExp): Phrase {
  const match = cue.exec(phrase.form);
  return cut(phrase, match ? match.index + match[0].length : 0);
}

/** The two sides of a pattern's first match. */
export function around(phrase: Phrase, cue: RegExp): [Phrase, Phrase] | undefined {
  const match = cue.exec(phrase.form);
  return match ? [cut(phrase, 0, match.index), cut(phrase, match.index + match[0].length)] : undefined;
}

/** The form with contractions spelt out, for patterns that only judge and do not cut. */
export function wordsOf(phrase: Phrase): string {
  return plain(phrase.form);
}

export function isChinese(text: string): boolean {
  return HAN.test(text);
}

export function joinSentences(first: string, second: string): string {
  if (/[.!?。！？]$/.test(first)) return `${first} ${second}`;
  return `${first}${isChinese(first) ? "。" : ". "}${second}`;
}

/** Only a plain opening word gets a capital: "pnpm" and "main" are names. */
export function capitalised(text: string): string {
  return text.replace(
    /^(?:i|we|you|my|our|your|the|a|an|all|every|always|never|don|do|use|no|if|when|this|there)(?=[ '’])/,
    (word) => word.charAt(0).toUpperCase() + word.slice(1),
  );
}
