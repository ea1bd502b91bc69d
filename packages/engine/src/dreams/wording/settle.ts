import { restates } from "@memwarden/language/text/compare";
import { updateOf } from "@memwarden/language/updates/update";
import { shareIn, topicOf } from "../../distill/wording/topic";
import type { Draft } from "./lesson";

const FIRST_PERSON = /\b(?:I|my|me)\b|我(?!们)/i;

/** The lessons so far with one more. What it corrects goes, and what is said twice stays once. */
export function withLesson(held: Draft[], draft: Draft): Draft[] {
  const comparable = held.filter(
    ({ speaker, text }) =>
      speaker === draft.speaker || !FIRST_PERSON.test(text) || !FIRST_PERSON.test(draft.text),
  );
  const twin = comparable.find(({ text }) => restates(draft.text, text));
  if (twin && (twin.firm || !draft.firm) && !draft.corrects) return held;
  // The assistant's word never displaces the user's.
  if (
    draft.evidence !== "user_stated" &&
    comparable.some((known) => known.evidence === "user_stated" && replaces(draft, known))
  )
    return held;
  const gone = comparable.filter((known) => known === twin || replaces(draft, known));
  return [...held.filter((known) => !gone.includes(known)), draft];
}

function replaces(later: Draft, earlier: Draft): boolean {
  const shared = shareIn(topicOf(earlier.text), topicOf(later.text));
  if (shared === 0) return false;
  if (later.wrong && shared >= 0.5 && names(earlier.text, later.wrong)) return true;
  const update = updateOf(later.text, earlier.text);
  return update !== undefined && (update.certain || later.corrects === true);
}

function names(text: string, value: string): boolean {
  return shareIn(topicOf(value), topicOf(text)) === 1;
}
