import { SIMPLIFIED } from "./traditional";

const NOT_ASCII = /[\u0080-\uffff]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// Unicode normalisation sorts combining marks in quadratic time, and no script stacks this many.
const PILE_OF_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
const ACCENTED = /[\u00c0-\u024f\u0370-\u03ff\u1e00-\u1fff]+/g;
const ACCENT = /[\u0300-\u036f]/g;
/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** One spelling for text that reads the same: width, accents, quotes and Chinese script. Case is kept. */
export function normalize(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(PILE_OF_MARKS, "$1")
    .normalize("NFKC")
    .replace(ACCENTED, withoutAccents)
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”「」『』]/g, '"')
    .replace(/[‐−]/g, "-")
    .replace(/[\u4e00-\u9fff]/g, (character) => SIMPLIFIED.get(character) ?? character);
}

function withoutAccents(letters: string): string {
  return letters
    .normalize("NFD")
    .replace(ACCENT, "")
    .replace(/[ßæœøłđ]|ı/gi, (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter);
}
