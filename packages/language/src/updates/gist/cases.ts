import { isQualifier } from "../english/keys";
import { PROPERTY } from "../english/relations";
import type { Gist } from "./gist";
import { areAlike, lackedBy, type Token } from "./tokens";

const CHINESE_QUALIFIER = /[爸妈父母哥姐弟妹儿女叔婶舅姑姨爷奶侄甥友末副旧备]/;

/** Whether a word that only this note has singles out another case or another subject: "upload timeout", "for admins". */
export function narrows(word: Token, { tokens, subject }: Gist, shared: Token[]): boolean {
  if (word.role === "notion") return false;
  if (word.key.startsWith("#") || isQualifier(word.key) || CHINESE_QUALIFIER.test(word.key)) return true;
  if (subject.includes(word) && !PROPERTY.test(word.written)) return true;
  const at = tokens.indexOf(word);
  const isNoun = (token: Token): boolean =>
    token.role === "word" || /^(?:the|an?|my|our|s|的)$/.test(token.key);
  const head = tokens.slice(at + 1).find((token) => shared.includes(token) || !isNoun(token));
  const lead = tokens.slice(0, at).findLast((token) => shared.includes(token) || !isNoun(token));
  return (head !== undefined && shared.includes(head)) || lead?.role === "case" || lead?.key === "to";
}

/** "The team plan" and "the pro plan" put different words before the same one. */
export function areTwoOfAKind(a: Gist, b: Gist): boolean {
  return a.words.some((word) => {
    const twin = b.words.find((other) => areAlike(word, other));
    return twin && areOwn(wordBefore(word, a), a, wordBefore(twin, b), b);
  });
}

/** Whether each note has its word, and lacks the other's. */
export function areOwn(ours: Token | undefined, a: Gist, theirs: Token | undefined, b: Gist): boolean {
  if (!ours || !theirs) return false;
  return lackedBy(b.tokens, [ours]).length > 0 && lackedBy(a.tokens, [theirs]).length > 0;
}

function wordBefore(word: Token, { tokens }: Gist): Token | undefined {
  const before = tokens[tokens.indexOf(word) - 1];
  return before && /word|light|notion/.test(before.role) ? before : undefined;
}

/** "Has its head office in" and "has a new manager" speak of one thing, whatever "has" does elsewhere. */
export function accumulates({ many, tokens, news }: Gist, other: Gist): boolean {
  const speaksOfOne = other.single && (news !== undefined || tokens.some(({ role }) => role === "notion"));
  return many && !speaksOfOne && other.news !== "changed";
}
