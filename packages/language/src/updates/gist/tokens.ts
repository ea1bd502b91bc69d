import { memoize } from "../../text/memoize";
import { isChinese } from "../../text/scripts";
import { keysOf } from "../english/keys";
import { ATOM, type Entry, entryFor, reachOf } from "./lexicon";
import { FINDERS } from "./shapes";

/** A value, a known phrase, another word, or a Chinese character. */
export interface Token extends Entry {
  written: string;
  start: number;
  end: number;
  /** Only a value has one. */
  shape?: string;
}

const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });
const DERIVATION = /^(?:s|.?(?:er|or|ship|ion|al))$/;
const BARE = /\dk?$|[千万].?$/;
/** How a value of each shape looks without its unit. */
const BARE_FORMS: Record<string, RegExp> = {
  money: BARE,
  length: BARE,
  weight: BARE,
  percent: BARE,
  clock: /^1?\d$/,
  version: /\./,
};

const keyOf = memoize((word) => keysOf(word).join("-") || word.toLowerCase(), 100_000);

export function tokensIn(text: string): Token[] {
  const values: Token[] = [];
  let rest = text;
  for (const find of FINDERS)
    for (const { start, end, ...value } of find(rest)) {
      values.push({ ...value, role: "value", written: text.slice(start, end), start, end });
      rest = rest.slice(0, start) + "\0".repeat(end - start) + rest.slice(end);
    }
  return [...values, ...wordsIn(rest)].sort((a, b) => a.start - b.start);
}

/** The longest known phrase wins. Chinese is otherwise left as characters, since no dictionary knows the names. */
function wordsIn(text: string): Token[] {
  const atoms = [...text.matchAll(ATOM)];
  const lower = atoms.map(([atom]) => atom.toLowerCase());
  const bound = boundCharactersIn(text);
  const words: Token[] = [];
  for (let at = 0, length = 1; at < atoms.length; at += length) {
    const start = atoms[at]?.index ?? 0;
    const endOf = (count: number): number =>
      (atoms[at + count - 1]?.index ?? 0) + (atoms[at + count - 1]?.[0].length ?? 0);
    let entry: Entry | undefined;
    for (length = Math.min(reachOf(lower[at] ?? ""), atoms.length - at); ; length--) {
      if (!text.slice(start, endOf(length)).includes("\0")) entry = entryFor(lower.slice(at, at + length));
      if (entry || length === 1) break;
    }
    const written = text.slice(start, endOf(length));
    // In "plan A" it is no article.
    if (!entry || (at > 0 && written === "A") || (length === 1 && bound.has(start)))
      entry = { role: "word", key: keyOf(written) };
    words.push({ ...entry, written, start, end: start + written.length });
  }
  return words;
}

/** Where a character is only part of a word, such as the 日 of 日志, and has no role of its own. */
function boundCharactersIn(text: string): Set<number> {
  const words = isChinese(text) ? [...SEGMENTER.segment(text)] : [];
  return new Set(
    words
      .filter(({ segment }) => isChinese(segment) && [...segment].some((character) => !entryFor([character])))
      .flatMap(({ segment, index }) => [...segment].map((_, offset) => index + offset)),
  );
}

/** A number may be given with its unit or without. */
export function areOfOneShape(a: Token, b: Token): boolean {
  const fits = ({ shape, written }: Token, other = ""): boolean =>
    shape === "number" && (BARE_FORMS[other]?.test(written) ?? false);
  return a.shape === b.shape || fits(a, b.shape) || fits(b, a.shape);
}

/** Whether two tokens say the same. One word may be derived from the other, and one date narrow the other. */
export function areAlike(a: Token, b: Token): boolean {
  if (a.key === b.key) return areOfOneShape(a, b);
  const [short, long] = a.key.length < b.key.length ? [a.key, b.key] : [b.key, a.key];
  if (a.shape !== b.shape) return areOfOneShape(a, b) && long.startsWith(`${short}:0`);
  if (a.shape) return long.includes(" ") && short.split(" ").every((part) => long.split(" ").includes(part));
  return short.length > 2 && long.startsWith(short) && DERIVATION.test(long.slice(short.length));
}

export function lackedBy(others: Token[], tokens: Token[]): Token[] {
  return tokens.filter((token) => !others.some((other) => areAlike(token, other)));
}

/** How many words some tokens come to, at two characters to a Chinese word. */
export function weightOf(tokens: Token[]): number {
  return tokens.reduce((sum, { role, key }) => sum + (role === "word" && key.length === 1 ? 0.5 : 1), 0);
}
