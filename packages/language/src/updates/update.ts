import { opposes } from "../rules/opposes";
import { isChinese } from "../text/scripts";
import { chineseUpdateOf } from "./chinese";
import { differenceOf } from "./english/alignment";
import { changedFigureOf } from "./english/chat";
import { clashOf } from "./english/clash";
import { keysOf, without } from "./english/keys";
import { type Clause, clausesOf } from "./english/reading";
import { topicOf } from "./english/topic";
import { guessedChangeOf } from "./gist/guess";
import type { Change, Update } from "./types";

/** In a longer text, a clause may lean on others in ways that the reader does not see. */
const MAX_CLAUSES_FOR_CERTAINTY = 3;
const CHATTY_LENGTH = 120;

/**
 * Whether `later` makes `earlier` untrue. It is certain only when `earlier` says nothing else that would be
 * lost with it. Undefined when both hold, when they say the same, or when one only adds detail.
 */
export function updateOf(later: string, earlier: string): Update | undefined {
  const update = (isChinese(later) || isChinese(earlier) ? chineseUpdateOf : englishUpdateOf)(later, earlier);
  if (update) return update;
  const guess = guessedChangeOf(later, earlier);
  return guess && { ...guess, certain: false };
}

function englishUpdateOf(later: string, earlier: string): Update | undefined {
  const [now, before] = [clausesOf(later), clausesOf(earlier)];
  const update = byRules(later, earlier, now, before) ?? byStatements(now, before);
  if (update) return update;

  const isChatty =
    Math.max(now.length, before.length) > 1 &&
    Math.max(later.length, earlier.length) > CHATTY_LENGTH &&
    !openApart(now, before);
  const change = byAlignment(now, before) ?? (isChatty ? changedFigureOf(later, earlier) : undefined);
  return change && { ...change, certain: false };
}

function byStatements(now: Clause[], before: Clause[]): Update | undefined {
  const isPlain = before.length === 1 && now.length <= MAX_CLAUSES_FOR_CERTAINTY;
  let doubtful: Update | undefined;
  for (const { statement: ours } of now)
    for (const { statement: theirs } of before) {
      const verdict = ours && theirs && clashOf(ours, theirs);
      if (!verdict) continue;
      const change = {
        topic: topicOf(theirs) ?? topicOf(ours),
        from: theirs.negated ? undefined : theirs.value.text,
        to: ours.negated ? undefined : ours.value.text,
      };
      if (verdict === "certain" && isPlain) return { ...change, certain: true };
      doubtful ??= { ...change, certain: false };
    }
  return doubtful;
}

/** Two notes that open with different subjects are about different things, however alike they go on. */
function openApart(...texts: Clause[][]): boolean {
  const [ours = [], theirs = []] = texts.map(([first]) =>
    without(keysOf(first?.statement?.subject ?? ""), ["user"]),
  );
  return without(ours, theirs).length > 0 && without(theirs, ours).length > 0;
}

function byRules(later: string, earlier: string, now: Clause[], before: Clause[]): Update | undefined {
  const rules = [now, before].filter((clauses) => clauses.some(({ isRule }) => isRule)).length;
  if (rules === 0 || now.some(({ adds, unreal, past }) => adds || unreal || past)) return undefined;
  const [only, another] = now;
  if (!opposes(only?.changed && !only.negated && !another ? only.core : later, earlier)) return undefined;
  const read = byStatements(now, before);
  // Rules that differ in a number or a day may be for two cases, which the statements tell better.
  const [ours, theirs] = [figuresOf(later), figuresOf(earlier)];
  if (ours && theirs && ours !== theirs) return read;
  return { ...read, certain: rules === 2 || (read?.certain ?? false) };
}

function figuresOf(text: string): string {
  return text.match(/\d+|(?<![a-z])[a-z]{3,6}day/gi)?.join() ?? "";
}

function byAlignment(now: Clause[], before: Clause[]): Change | undefined {
  if (now.length !== before.length) return undefined;
  const differing = now.flatMap((clause, index) => (clause.core === before[index]?.core ? [] : index));
  const [ours, theirs] = [now, before].map((clauses) => clauses[differing[0] ?? -1]);
  return differing.length === 1 && ours && theirs ? differenceOf(ours, theirs) : undefined;
}
