import { setOf } from "../patterns";
import { isParticiple, isPastForm } from "../stem";
import { keysOf } from "./lexicon";
import type { Unit } from "./units";

/** The simple present has no mark. */
export type Tense = "past" | "future" | "ongoing" | "until now";

const FUTURE = setOf("will, 将, 即将, 将要");
const PAST = setOf("was, were, did, had, 已, 已经");
const HAVE = setOf("has, have, had");
const BE = setOf("is, are, was, were, be, been, being");
const ADVERB = /^(?:not|never|already|always|also|now|just|[a-z]{3,20}ly)$/;
/** "Is living" says what "lives" does, and "has lived" does not say that it is over. */
const STATES = keysOf(`
  live, use, run, work, own, have, like, want, need, store, listen, host, serve, lead, manage, maintain, handle,
  support, stay, teach, study`);

/** Whether the word at a position is the "has" of "has moved". */
export function isPerfectAuxiliary(words: string[], index: number): boolean {
  if (!HAVE.has(words[index] ?? "")) return false;
  const verb = words.slice(index + 1, index + 4).find((word) => !ADVERB.test(word)) ?? "";
  return verb === "been" || verb === "had" || isParticiple(verb);
}

/** Whether a word only stands between a verb and its auxiliaries, as in "was not automatically sent". */
export function interruptsVerb(word: string, next = ""): boolean {
  if (word === "not" || word === "never") return /^\w/.test(next);
  return ADVERB.test(word) && (isParticiple(next) || next.endsWith("ing"));
}

/** The tense of a word, given the words without content that lead up to it. */
export function tensesOf(word: string, key: string, leading: string[]): Tense[] {
  const follows = (words: ReadonlySet<string>) => leading.some((one) => words.has(one));
  const isState = STATES.has(key);
  const afterBe = follows(BE);
  const tenses: Tense[] = [];

  if (follows(FUTURE)) tenses.push("future");
  if (follows(PAST)) tenses.push("past");
  else if (follows(HAVE) || leading.includes("been"))
    tenses.push(isState || !isParticiple(word) ? "until now" : "past");
  else if (!afterBe && isPastForm(word)) tenses.push("past");

  const isProgressive =
    leading.includes("正在") ||
    (afterBe && word.endsWith("ing")) ||
    (leading.includes("being") && leading.some((one) => one !== "being" && BE.has(one)));
  if (isProgressive && !isState) tenses.push("ongoing");
  return tenses;
}

/**
 * Whether units and their counterparts are set in the same time. It goes by clause, since the word that
 * carries the tense changes with word order: "Kai was the lead", "the lead was Kai".
 */
export function agreeInTense(units: Unit[], counterparts: Unit[]): boolean {
  const surplus = new Map<Tense, number>();
  return units.every((unit, index) => {
    for (const tense of unit.tenses ?? []) surplus.set(tense, (surplus.get(tense) ?? 0) + 1);
    for (const tense of counterparts[index]?.tenses ?? []) surplus.set(tense, (surplus.get(tense) ?? 0) - 1);
    const next = units[index + 1];
    const endsClause = !next || /^(?:sentence|comma|and|reason)$/.test(next.joint ?? "");
    return !endsClause || [...surplus.values()].every((count) => count === 0);
  });
}
