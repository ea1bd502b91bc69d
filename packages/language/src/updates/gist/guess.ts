import type { Change } from "../types";
import { byName } from "./by-name";
import { byShape } from "./by-shape";
import { type Gist, gistOf } from "./gist";
import { lackedBy, weightOf } from "./tokens";

/**
 * Whether two short notes seem to give different values for one matter. It needs no grammar, and so finds what
 * is worded in two ways, or in two languages. It is never more than a guess.
 */
export function guessedChangeOf(later: string, earlier: string): Change | undefined {
  const now = gistOf(later);
  const before = now && !now.unreal && gistOf(earlier);
  if (!now || !before || before.news === "ended") return undefined;
  // What was planned for a day can be moved to another.
  if (before.unreal && !(now.news === "changed" && before.values.length > 0)) return undefined;
  if (now.speaker && before.speaker && now.speaker !== before.speaker) return undefined;
  if (now.news === "ended") return byEnding(now, before);
  return byShape(now, before) ?? byName(now, before) ?? byBareNews(now, before);
}

/** "The backup schedule has changed" names the matter and no value. */
function byBareNews(now: Gist, before: Gist): Change | undefined {
  // "Updated the guide" is everyday work.
  const isOfSubject = now.tokens.findLast(({ role }) => /word|notion|changed/.test(role))?.role === "changed";
  const isBare = isOfSubject && now.values.length === 0 && isWithin(now, before);
  const matter = before.words.filter((word) => !before.value.includes(word));
  const hasValue = before.values.length > 0 || lackedBy(now.words, before.value).length > 0;
  return isBare && hasValue && !before.many && weightOf(lackedBy(now.words, matter)) <= 1 ? {} : undefined;
}

/** "Ana stepped down as lead" repeats the whole of what it ends. */
function byEnding(now: Gist, before: Gist): Change | undefined {
  const rest = lackedBy(now.words, before.words);
  const isWhole = before.values.length === 0 && rest.every(({ role }) => role === "notion");
  return isWhole && isWithin(now, before) ? {} : undefined;
}

function isWithin(now: Gist, before: Gist): boolean {
  return weightOf(now.words) >= 1 && lackedBy(before.words, now.words).length === 0;
}
