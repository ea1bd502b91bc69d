import { normalize } from "../normalize";
import { anyOf, listOf } from "../patterns";
import { withoutFrames } from "../statement/frames";
import { AMOUNT_SPELLINGS } from "./amounts";

const WEEKDAYS = listOf("monday, tuesday, wednesday, thursday, friday, saturday, sunday");
const AUXILIARY = anyOf(
  "is, are, was, were, be, am, do, does, did, has, have, had, will, would, can, could, may, might, must, should, shall, need, to, and, but, or, it's, that's, you're, we're, definitely, certainly, simply, absolutely, still, also, actually, best",
);
const CHANGED = anyOf(
  "chang, mov, switch, migrat, went, gone, cut, reduc, rais, increas, lower, dropp, shorten, extend, down, up",
);

/** What is set aside becomes a negated clause of its own, and what only looks like a negation loses it. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:instead of|rather than|in place of|as opposed to)\b|而不是|而非/gi, ", not "],
  [/(?<=\b(?:prefer|favou?r)\w{0,4} (?!to )[^,]{1,40} )(?:over|to)\b/gi, ", not"],
  [new RegExp(String.raw`(?<=\w)(?<!\b${AUXILIARY}) not\b`, "gi"), ", not"],
  [/(?<=, not {1,2}[^\s,]{1,30}(?: [^\s,]{1,30})?) (?=(?:in|for|on|when|across)\b)/gi, ", "],
  [new RegExp(String.raw`(?<=\b${CHANGED}\w{0,3} )from ([^,]{1,40}?) to\b`, "gi"), ", not $1 but"],
  [/[从由]([^,]{1,20}?)(?:改|调整|缩短|延长|换|迁移|变|[降升提增减].?)[为成到至]/g, ", not $1,"],
  [/\b(?:no|not) (?:more|longer|larger|bigger) than\b|不[得能可]?(?:超过|多于|高于)/gi, " maximum "],
  [
    /(?:\b(?:can)?not|n't|\bnever) (?:exceed|(?:be|go) (?:over|above|(?:more|longer|larger|bigger) than))\b/gi,
    " maximum ",
  ],
  [/\b(?:no|not) (?:less|fewer|shorter) than\b|不[得能可]?(?:少于|低于)/gi, " minimum "],
  [/\bno longer\b|不再|(?<![分区特类级识性告个差])别(?![的人名])/gi, " not "],
  [/\bunless\b|(?<=(?:\bnot|n't|\bnever)\b[^,]{1,60})\buntil\b/gi, "without"],
  [/\bno (?:matter|problem|harm)\b|\bnot only\b|不[论管仅但]|无论|没问题|没关系/gi, " "],
  [/(?<=\b(?:turn|switch)\w{0,3} [^,]{1,40} |\b(?:is|are|stays?|be) )off\b(?![- ]limits)/gi, "disabled"],
  [/\boff-limits\b/gi, "forbidden"],
  [/\bturn(?:s|ed)? on\b|\benabled?\b|启用|开启/gi, " "],
  [/\b(sign|log|back|roll|time)-(?=(?:off|in|up|out)\b)/gi, "$1 "],
  ...AMOUNT_SPELLINGS,
];

const SENTENCE_END = /(?<=[.!?])\s+|[。\n]|(?<=\p{sc=Han})[!?]/u;
/** A negation reaches to the end of its clause. The commas of "never A, B or C" end none. */
const CLAUSE_END =
  /[;()—]| [-–] |:\s|,(?!\d{3})(?!(?:[^,]{1,25},){0,5}[^,]{0,25}\bn?or\b)|\b(?:but|because|since|although|whereas|and(?= (?:never|do not|don't|always)))\b|因为|所以|但是?|而是/i;
/** These set the scene for the clause that follows, and share its negation. */
const SCENE =
  /^\s*(?:(?:on|in|at|for|if|when|whenever|before|after|during|under|without)\b|如果|对于|在)|(?:时|时候|前|后|的话)$/i;

/** The sentences of a text, each cut into clauses. */
export function clausesOf(text: string): string[][] {
  return normalize(text)
    .replace(/[^\S\n]+/g, " ")
    .split(SENTENCE_END)
    .map((sentence) => withScenes(respelled(sentence).split(CLAUSE_END)));
}

function respelled(sentence: string): string {
  const plain = withoutFrames(sentence.trim()).replace(
    /(?:周|星期|礼拜)([一二三四五六日天])(?!次)/g,
    (_, day: string) => ` ${WEEKDAYS["一二三四五六".indexOf(day)] ?? "sunday"} `,
  );
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plain);
}

function withScenes(pieces: string[]): string[] {
  const [first = "", second, ...rest] = pieces.filter((piece) => piece.trim());
  if (second === undefined) return [first];
  return SCENE.test(first) ? [`${first}, ${second}`, ...rest] : [first, second, ...rest];
}
