import type { Change } from "../types";
import { areSame, isQualifier, keysOf } from "./keys";
import type { Clause } from "./reading";
import { timeIn } from "./times";
import { agree, readValue } from "./value";

const COPULA = /^(?:is|was)$/;
const LEADS_TO_NAME = /^(?:is|was|by|of|in|to|for|with|at)$/;
/** A number after one of these measures something. After any other word it tells which one is meant. */
const LEADS_TO_NUMBER =
  /^(?:is|are|be|of|at|to|by|after|within|every|than|under|over|about|most|least|max|only|port|version|.*[:=])$/i;
const MAX_MEASURE_WORDS = 5;
const NAME = /^(?:(?:the|de|van|al)[ -])?[\p{Lu}\d"']/u;

/** The one value in which two clauses differ, where all else is word for word the same. */
export function differenceOf(now: Clause, before: Clause): Change | undefined {
  if (now.adds || now.negated || before.negated || now.unreal !== before.unreal || now.core.endsWith("?"))
    return undefined;
  const [ours, theirs] = [now.core.split(" "), before.core.split(" ")];
  const first = ours.findIndex((word, index) => word.toLowerCase() !== theirs[index]?.toLowerCase());
  const start = timeIn(ours[first - 1] ?? "") ? first - 1 : first;
  if (start < 1) return undefined;
  const room = Math.min(ours.length, theirs.length) - start - 1;
  let end = 0;
  while (end < room && ours.at(-1 - end) === theirs.at(-1 - end)) end++;

  const [opening, closing] = [ours.slice(0, start), ours.slice(ours.length - end)];
  const [to = "", from = ""] = [ours, theirs].map((words) =>
    words.slice(start, words.length - end).join(" "),
  );
  const isValue =
    from !== "" &&
    (isMeasure(now, before, to, from, opening, closing) || isName(now, before, to, from, opening));
  return isValue ? { topic: now.statement?.subject || undefined, from, to } : undefined;
}

function isMeasure(
  now: Clause,
  before: Clause,
  to: string,
  from: string,
  opening: string[],
  closing: string[],
): boolean {
  if (now.past || before.past || [to, from].some((value) => value.split(" ").length > MAX_MEASURE_WORDS))
    return false;
  const [ours, theirs] = [readValue(to), readValue(from)];
  if (ours.kind !== theirs.kind || agree(ours, theirs)) return false;
  if (ours.time) return now.changed || (now.unreal && /\d/.test(to));
  if (ours.kind !== "amount" || !areSame(ours.unit, theirs.unit)) return false;
  if (
    now.changed &&
    closing.some((word) => /^[a-z]{3,}s$/.test(word)) &&
    !/^\p{Lu}/u.test(opening.at(-1) ?? "")
  )
    return true;
  // In a statement's subject or scope, a number says which case is meant.
  if (now.statement?.matter.includes(keysOf(to)[0] ?? "")) return false;
  const unit = readValue(`${to} ${closing[0] ?? ""}`).unit[0] ?? "";
  const hasUnit = /^(?:duration|bytes|percent|money)$/.test(unit);
  const isCount = /^[a-z]{2,}s,?$/.test(closing[0] ?? "") && /s$|^ha/.test(opening.at(-1) ?? "");
  const isLed = LEADS_TO_NUMBER.test(opening.at(-1) ?? "");
  return now.statement?.holds === "many"
    ? unit !== "" && (hasUnit || isCount) && !/^lik/.test(now.statement.attribute)
    : hasUnit || isLed || isCount;
}

/** Titles and long names defeat the reader: they hold verbs, prepositions and commas of their own. */
function isName(now: Clause, before: Clause, to: string, from: string, opening: string[]): boolean {
  const loose = [now, before].some(
    ({ statement }) => statement?.holds === "many" || statement?.holds === "choice",
  );
  if (loose || now.unreal || !opening.some((word) => COPULA.test(word))) return false;
  if (!now.statement && !before.statement) return false;
  const lead = opening.findLast((word) => /^[a-z]+$/.test(word) && word !== "the") ?? "";
  if (!LEADS_TO_NAME.test(lead) || !NAME.test(to) || !NAME.test(from)) return false;
  const [ours, theirs] = [readValue(to), readValue(from)];
  // The same preposition in both brings in another case, as in "Vim on Linux" and "Xcode on macOS".
  const hasCase = / (?:for|on|in|at) /.test(to) && / (?:for|on|in|at) /.test(from);
  const isScope = [now, before].every(({ statement }) => statement?.scope);
  return (
    !hasCase &&
    !isScope &&
    !agree(ours, theirs) &&
    ours.kind === "name" &&
    theirs.kind === "name" &&
    !ours.keys.every(isQualifier)
  );
}
