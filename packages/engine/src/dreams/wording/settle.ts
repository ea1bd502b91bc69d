import { restates } from "@memwarden/language/text/compare";
import { termsOf } from "@memwarden/language/text/terms";
import { updateOf } from "@memwarden/language/updates/update";
import { shareIn } from "../../distill/wording/topic";
import { announcesChange } from "./durable";
import type { Draft } from "./lesson";

/** Comparing two lessons in full is costly, so their terms first show whether it is worth it. */
export type Held = Draft & { terms: Set<string> };

const FIRST_PERSON = /\b(?:I|my|me)\b|我(?!们)/i;
const RELATED = 0.5;

/** The lessons so far with one more. What it corrects goes, and what is said twice stays once. */
export function withLesson(held: Held[], draft: Draft): Held[] {
  const lesson = { ...draft, terms: new Set(termsOf(draft.text)) };
  const comparable = held.filter(
    ({ speaker, text }) =>
      speaker === draft.speaker || !FIRST_PERSON.test(text) || !FIRST_PERSON.test(draft.text),
  );
  const twin = comparable.find(
    ({ text, terms }) =>
      text === draft.text || (shareIn(lesson.terms, terms) === 1 && restates(draft.text, text)),
  );
  if (twin && (twin.firm || !draft.firm)) return held;
  const gone = comparable.filter((known) => known === twin || replaces(lesson, known));
  // The assistant's word never displaces the user's.
  if (draft.evidence !== "user_stated" && gone.some(({ evidence }) => evidence === "user_stated"))
    return held;
  return [...held.filter((known) => !gone.includes(known)), lesson];
}

function replaces(later: Held, earlier: Held): boolean {
  const shared = shareIn(earlier.terms, later.terms);
  if (shared === 0 || (shared < RELATED && !later.wrong && !announcesChange(later.text))) return false;
  if (later.wrong) {
    if (shareIn(new Set(termsOf(later.wrong)), earlier.terms) < 1) return false;
    if (shared >= RELATED) return true;
  }
  const update = updateOf(later.text, earlier.text);
  return update !== undefined && (update.certain || later.corrects === true);
}
