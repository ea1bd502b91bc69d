import type { Change } from "../types";
import { accumulates, areOwn, areTwoOfAKind, narrows } from "./cases";
import type { Gist } from "./gist";
import { areAlike, areOfOneShape, lackedBy, type Token, weightOf } from "./tokens";

/** How many words one note may have beyond the other's. */
const MAX_EXTRA = 2;

/** The same words around two numbers, dates or addresses. */
export function byShape(now: Gist, before: Gist): Change | undefined {
  const { from, to } = rivalValuesOf(now, before) ?? {};
  if (!from || !to || (now.many && before.many) || !haveLikeWords(now, before)) return undefined;
  // "Promoted in June" gives the time of the change, and no new value.
  if (now.news === "changed" && now.tokens[now.tokens.indexOf(to) - 1]?.role === "case") return undefined;
  // "3 users" and "12 services" count different things, however little the words say elsewhere.
  if (areOwn(countedBy(to, now), now, countedBy(from, before), before)) return undefined;
  if (areTwoOfAKind(now, before) || standsApart(now, to, before) || standsApart(before, from, now))
    return undefined;
  return { from: from.written, to: to.written };
}

/** The one difference in their values. A second one, or a value that only one has, tells two cases apart. */
function rivalValuesOf(now: Gist, before: Gist): { from: Token; to: Token } | undefined {
  const [ours, theirs] = [lackedBy(before.values, now.values), lackedBy(now.values, before.values)];
  const [pair, ...others] = theirs.flatMap((from) => {
    const to = ours.find((value) => areOfOneShape(value, from));
    return to ? { from, to } : [];
  });
  if (!pair || others.some(({ from }) => from.shape !== pair.from.shape)) return undefined;
  const shapes = [pair.from.shape, pair.to.shape, "period"];
  return [...ours, ...(now.news ? [] : theirs)].every(({ shape }) => shapes.includes(shape))
    ? pair
    : undefined;
}

/** One may say a little more than the other. Only news may also leave a word out. */
function haveLikeWords(now: Gist, before: Gist): boolean {
  const extras = [lackedBy(before.words, now.words), lackedBy(now.words, before.words)].map(weightOf);
  const shared = sharedWordsOf(now, before);
  if (Math.max(...extras) === 0) return shared.length > 0;
  // One character in common, or an attribute with no owner, is too little to bear a difference.
  const isAnchored = weightOf(shared) >= 1 && shared.some(({ role }) => role === "word");
  return isAnchored && Math.max(...extras) <= MAX_EXTRA && Math.min(...extras) <= (now.news ? 1 : 0);
}

/** Whether what only this note says makes it about something else. */
function standsApart(gist: Gist, value: Token, other: Gist): boolean {
  const extra = lackedBy(other.words, gist.words);
  if (accumulates(gist, other)) return extra.length > 0 || /address|path/.test(value.shape ?? "");
  const shared = sharedWordsOf(gist, other);
  return extra.some(
    (word) => narrows(word, gist, shared) || (word.role === "word" && word === countedBy(value, gist)),
  );
}

function sharedWordsOf(gist: Gist, other: Gist): Token[] {
  return gist.words.filter((word) => other.words.some((twin) => areAlike(word, twin)));
}

function countedBy(value: Token, { tokens }: Gist): Token | undefined {
  const next = tokens[tokens.indexOf(value) + 1];
  return value.shape === "number" && /word|light/.test(next?.role ?? "") ? next : undefined;
}
