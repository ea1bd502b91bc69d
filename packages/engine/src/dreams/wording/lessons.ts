import { capitalised, phraseOf } from "../../distill/wording/phrase";
import type { Said } from "../../distill/wording/said";
import { givesValue } from "./amend";
import { lessonsFromAssistant } from "./from-assistant";
import { lessonsFromUser } from "./from-user";
import type { Lesson, Spoken } from "./lesson";
import { opened } from "./openers";
import { foundByAssistant, typedByUser } from "./own-words";
import { type Held, withLesson } from "./settle";

export type { Lesson } from "./lesson";

const MAX_FIRM = 25;
const MAX_TENTATIVE = 10;
/** How many turns a correction, or a bare "remember this", may reach back. */
const REACH = 4;
const TOOL_OUTPUTS_KEPT = 20;

/** What a finished conversation teaches. Turns before index `from` are only context. */
export function lessonsIn(turns: Said[], from: number): Lesson[] {
  const spoken = spokenIn(turns);
  let held: Held[] = [];
  for (const [position, turn] of spoken.entries()) {
    if (turn.index < from || !turn.text) continue;
    const earlier = spoken.slice(Math.max(0, position - REACH), position);
    if (turn.role === "user") held = withoutDisowned(held, turn, earlier);
    const drafts = turn.role === "user" ? lessonsFromUser(turn, earlier) : lessonsFromAssistant(turn);
    for (const draft of drafts) held = capped(withLesson(held, draft));
  }
  return held.map(({ text, kind, evidence, why, turns, firm }) => ({
    text: capitalised(text),
    kind,
    evidence,
    ...(why && { why }),
    turns,
    firm,
  }));
}

/** Tools and notes have no say. Their output serves only to recognise it in the mouths of others. */
function spokenIn(turns: Said[]): Spoken[] {
  const spoken: Spoken[] = [];
  let outputs: string[] = [];
  let sinceUser: string[] = [];
  for (const [index, { role, text, speaker }] of turns.entries()) {
    if (role === "tool" || role === "note") {
      outputs = [...outputs, text].slice(-TOOL_OUTPUTS_KEPT);
      sinceUser = [...sinceUser, text].slice(-TOOL_OUTPUTS_KEPT);
      continue;
    }
    const own = role === "user" ? typedByUser(text, outputs) : foundByAssistant(text, sinceUser);
    if (role === "user" && own.trim()) sinceUser = [];
    else if (role === "user") sinceUser = [...sinceUser, text].slice(-TOOL_OUTPUTS_KEPT);
    spoken.push({ role, text: own, index, speaker, isCut: own !== text });
  }
  return spoken;
}

/** "That's wrong" disowns what the assistant just said, and "scratch that" the user's own last statement. */
function withoutDisowned(held: Held[], turn: Spoken, earlier: Spoken[]): Held[] {
  const { body, rejects, amends, retracts: takesBack } = opened(phraseOf(turn.text.trim().slice(0, 100)));
  // The old value goes even when the new one cannot be placed.
  const retracts = takesBack || (amends && givesValue(body));
  const lastOf = (role: Spoken["role"]): Held[] => {
    const index = earlier.findLast((said) => said.role === role)?.index;
    return held.filter(({ turns }) => turns.at(-1) === index);
  };
  const disowned = [
    ...(rejects || retracts ? lastOf("assistant") : []),
    ...(retracts ? lastOf("user").slice(-1) : []),
  ];
  return held.filter((draft) => !disowned.includes(draft));
}

/** The latest are kept, since they are the likeliest still to hold. */
function capped(drafts: Held[]): Held[] {
  const kept = [
    ...drafts.filter(({ firm }) => firm).slice(-MAX_FIRM),
    ...drafts.filter(({ firm }) => !firm).slice(-MAX_TENTATIVE),
  ];
  return drafts.filter((draft) => kept.includes(draft));
}
