import { anyOf, pattern } from "../patterns";
import type { Span } from "./align";
import { keysOf } from "./lexicon";
import type { Unit } from "./units";

// These match the keys of units, joined by spaces.
const CONDITION = keyPattern(`
  if, when, while, unless, until, except, only, without, before, after, during, once, formerly, otherwise, or,
  assume, suppose, maybe, 除, 否, 或, 前, 后, 时, 才, 当, 假, 限`);
const SETTING = pattern`${
  keyPattern(`
  staging, production, dev, development, test, local, ci, sandbox, windows, linux, macos, mobile, default, case,
  mode, weekend, weekday, holiday, night, summer, winter, past, 境, 况, 式`).source
}|day\b|\b(?:19|20)\d\d\b`;
const NEGATION = keyPattern("not, false, wrong, untrue, outdated, obsolete, myth, 无, 别, 错");
const RULE = keyPattern("not, must, should, can, need, skip, allow, disable, enable");
const PREPOSITION = keysOf("in, to, for, with, by, via, from, as, behind, within, under, over, every");
/** These add a detail. The other prepositions often say when or for whom a statement holds. */
const DESCRIPTIVE = keysOf("with, via, as, behind, to");
const CHINESE_ADVERBIAL = /^[对针关按根]|[里上下内间说言]$/;

/** Whether the known statement still implies the draft, once all that the draft leaves out is gone. */
export function omitsOnlyDetail(spans: Span[], known: Unit[]): boolean {
  const kept = spans.flatMap(({ start, end }) => known.slice(start, end));
  const edges = [...spans.toSorted((a, b) => a.start - b.start), { start: known.length, end: known.length }];
  return edges.every(({ start: end }, index) =>
    bySentence({ start: edges[index - 1]?.end ?? 0, end }, known).every((gap) => isDetail(gap, known, kept)),
  );
}

function isDetail({ start, end }: Span, known: Unit[], kept: Unit[]): boolean {
  const gap = known.slice(start, end);
  const words = wordsOf(gap);
  const opening = known[start]?.joint;
  const closing = end === known.length ? "sentence" : known[end]?.joint;
  const opensWithPreposition = PREPOSITION.has(known[start]?.key ?? "");

  // "It used MySQL, but now uses Postgres" does not say that it uses MySQL.
  if (start > 0 && gap.some((unit) => unit.overrides)) return false;
  if (opening === "sentence" && closing === "sentence")
    return words.search(CONDITION) !== 0 || gap.length > 6;
  if (opening === "reason") return closing === "sentence" || closing === "comma" || closing === "reason";
  if (opening === "sentence" && closing === "reason") return true;
  if (CONDITION.test(words)) return false;

  if (opening === "sentence") {
    if (opensWithPreposition || NEGATION.test(words)) return false;
    if (closing === "and") return true;
    const isClause =
      gap.length >= 3 && !CHINESE_ADVERBIAL.test(words) && !SETTING.test(gap.at(-1)?.key ?? "");
    return closing === "comma" && isClause;
  }
  if (opensWithPreposition && opening !== "copula" && opening !== "and") {
    if (closing !== "sentence" && closing !== "and" && closing !== "comma" && closing !== "reason")
      return false;
    if (SETTING.test(words) || RULE.test(wordsOf(kept))) return false;
    if (known[start]?.key === "for") return kept.some((unit) => unit.key === "use");
    return DESCRIPTIVE.has(known[start]?.key ?? "") || kept.at(-1)?.joint !== "copula";
  }
  if (opening === "item") return closing === "and" || closing === "comma" || closing === "sentence";
  const opensClause = opening === "and" || opening === "comma";
  return (
    opensClause && closing !== undefined && closing !== "phrase" && (closing !== "copula" || gap.length === 1)
  );
}

function bySentence({ start, end }: Span, known: Unit[]): Span[] {
  const sentences: Span[] = [];
  for (let index = start; index < end; index++) {
    const last = sentences.at(-1);
    if (last && known[index]?.joint !== "sentence") last.end = index + 1;
    else sentences.push({ start: index, end: index + 1 });
  }
  return sentences;
}

function wordsOf(units: Unit[]): string {
  return units.map((unit) => unit.key).join(" ");
}

function keyPattern(words: string): RegExp {
  return pattern`(?<!\S)${anyOf([...keysOf(words)].join(", "))}(?!\S)`;
}
