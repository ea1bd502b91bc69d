import { candidatesIn } from "../../distill/wording/candidates";
import type { Draft, Spoken } from "./lesson";

import { unmarkedIn } from "./unmarked";

const POINTS_AT_DEED = /\b(?:do|doing|did) (?:that|this|it)\b|[这那]样/i;

/** What one turn of the user teaches. `earlier` holds the few turns before it. */
export function lessonsFromUser(turn: Spoken, earlier: Spoken[]): Draft[] {
  const marked = markedIn(turn, earlier);
  const unmarked = unmarkedIn(turn, earlier).filter((draft) => {
    const twin = marked.find(({ text }) => overlaps(text, draft.text));
    if (twin && draft.corrects) {
      const why = twin.why ?? (twin.text.includes(draft.why ?? "") ? undefined : draft.why);
      // "We don't use moment here, use date-fns" is one lesson.
      const text = draft.text.startsWith(twin.text) && marked.length === 1 ? draft.text : twin.text;
      const kind = twin.kind === "preference" ? draft.kind : twin.kind;
      Object.assign(
        twin,
        { text, kind, turns: draft.turns, corrects: true, wrong: draft.wrong },
        why && { why },
      );
    }
    return !twin;
  });
  return [...marked, ...unmarked].map((draft) => ({ ...draft, speaker: turn.speaker }));
}

/** Requests to remember, and preferences, decisions and rules that say of themselves that they last. */
function markedIn(turn: Spoken, earlier: Spoken[]): Draft[] {
  // With its pasted part gone, "remember this" must not be taken to mean the turn before.
  const context = turn.isCut || earlier.at(-1)?.isCut ? [] : earlier;
  return candidatesIn([turn], context).memories.flatMap(({ asked, ...memory }) => {
    if (!asked && POINTS_AT_DEED.test(memory.text)) return [];
    // The opening of a statement may have been reworded, but not its end.
    const saysIt = ({ text }: Spoken): boolean => overlaps(text, memory.text.slice(-12));
    const source = saysIt(turn) ? undefined : context.findLast(saysIt);
    return { ...memory, turns: source ? [source.index, turn.index] : [turn.index], firm: true };
  });
}

function overlaps(a: string, b: string): boolean {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return first.includes(second) || second.includes(first);
}
