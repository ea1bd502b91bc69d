import { newStemmer } from "snowball-stemmers";
import { memoize } from "./memoize";
import { listOf } from "./patterns";

/** A base form, then its irregular forms. Those that are words of their own (left, saw, bit) are not folded. */
const IRREGULAR_VERBS = listOf(`
  become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  choose chose chosen, come came, deal dealt, draw drew drawn, drink drank drunk, drive drove driven,
  eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
  forbid forbade forbidden, forget forgot forgotten, freeze froze frozen, get got gotten, give gave given,
  go goes went gone, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
  know knew known, lead led, learn learnt, lend lent, lose lost, make made, mean meant, meet met,
  override overrode overridden, overwrite overwrote overwritten, pay paid, rebuild rebuilt, rerun reran,
  rewrite rewrote rewritten, ride rode ridden, run ran, say said, see seen, seek sought, sell sold, send sent,
  show shown, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
  steal stole stolen, swim swam, take took taken, teach taught, tell told, think thought, throw threw thrown,
  understand understood, wake woke woken, wear wore worn, win won, write wrote written, add added adding
`);
const IRREGULAR_NOUNS = listOf(`
  child children, person people, man men, woman women, foot feet, tooth teeth, mouse mice, wife wives,
  knife knives, shelf shelves, half halves, index indices, matrix matrices, vertex vertices, schema schemata,
  analysis analyses, criterion criteria, alias aliases, bus buses, api apis, cpu cpus, gpu gpus, id ids,
  pr prs, sdk sdks, vm vms, db dbs, menu menus
`);

const BASE_FORMS = new Map(
  [...IRREGULAR_VERBS, ...IRREGULAR_NOUNS].flatMap((entry) => {
    const [base = "", ...forms] = entry.split(" ");
    return forms.map((form) => [form, base] as const);
  }),
);
const IRREGULAR_PARTICIPLES = new Set([
  ...IRREGULAR_VERBS.flatMap((entry) => entry.split(" ").slice(1)),
  ...listOf("run, set, read, put, cut, shut, split, reset"),
]);

const ENGLISH_WORD = /^[a-z]{3,40}$/;
const INFLECTION = /(?:ings?|ed|es?|(?<!s)s)$/;
const english = newStemmer("english");

/** The Snowball stem of a lower-case word, so that "deployment" finds "deploys". */
export const stemOf = memoize(
  (word: string): string => (ENGLISH_WORD.test(word) ? english.stem(BASE_FORMS.get(word) ?? word) : word),
  400_000,
);

/** Folds inflection alone: "reviews" and "reviewed" agree, while "reviewer" stays another word. */
export const rootOf = memoize((word: string): string => {
  if (!ENGLISH_WORD.test(word)) return word;
  const stem = stemOf(word);
  const uninflected = (BASE_FORMS.get(word) ?? word).replace(INFLECTION, "").replace(/y$/, "i");
  return uninflected.length > stem.length + 1 ? uninflected : stem;
}, 400_000);

/** A past tense or a participle, as far as spelling shows: not "set" or "need". */
export function isPastForm(word: string): boolean {
  if (word.endsWith("ed") && stemOf(word) !== word) return true;
  return (
    word === "had" || (IRREGULAR_PARTICIPLES.has(word) && BASE_FORMS.has(word) && !/(?:s|ing)$/.test(word))
  );
}

export function isParticiple(word: string): boolean {
  return word.endsWith("ed") || IRREGULAR_PARTICIPLES.has(word);
}
