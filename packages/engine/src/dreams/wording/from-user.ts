import { candidatesIn } from "../../distill/wording/candidates";
import {
  type Clause,
  clausesOf,
  opensWithPronoun,
  subjectOf,
  withSubject,
} from "../../distill/wording/clauses";
import { type Phrase, phraseOf, wordsOf } from "../../distill/wording/phrase";
import { findRequest } from "../../distill/wording/remember-request";
import { sentencesOf } from "../../distill/wording/sentences";
import { kindOf, type StatementKind } from "../../distill/wording/statement-kind";
import { amended, turnedDownIn, valuesIn } from "./amend";
import { strengthOf } from "./durable";
import { feedbackIn } from "./feedback";
import { leansOnContext } from "./fleeting";
import type { Draft, Spoken } from "./lesson";
import { opened, type Stance } from "./openers";

/** What follows a request to build something describes that thing, which does not exist yet. */
const COMMISSIONS =
  /^(?:please |(?:can|could) you |let's |I (?:want|need) (?:you )?to )?(?:add|create|build|write|implement|design|generate|make an?)\b|(?:帮我|请)(?:写|加|做|实现|创建|生成)|^(?:写|实现|新增|创建)/i;
/** A statement may run on into a question: "we use Django, can you look at the query?" */
const TURNS_TO_REQUEST =
  /(?:,| [-—]) (?:so )?(?=(?:can|could|would) you|please |how do)|，(?=帮我|你能|请你?帮)/gi;
const OURS = /\b(?:we|our|I|my)\b|我/i;

/** What one turn of the user teaches. `earlier` holds the few turns before it. */
export function lessonsFromUser(turn: Spoken, earlier: Spoken[]): Draft[] {
  const marked = markedIn(turn, earlier);
  const unmarked = unmarkedIn(turn, earlier).filter((draft) => {
    const twin = marked.find(({ text }) => overlaps(text, draft.text));
    if (twin && draft.corrects) {
      const why = twin.why ?? (twin.text.includes(draft.why ?? "") ? undefined : draft.why);
      // "We don't use moment here, use date-fns" is one lesson.
      const text = draft.text.startsWith(twin.text) && marked.length === 1 ? draft.text : twin.text;
      Object.assign(twin, { text, turns: draft.turns, corrects: true, wrong: draft.wrong }, why && { why });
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
    if (
      !asked &&
      /\b(?:do|doing|did) (?:that|this|it)\b|[这那]样/i.test(memory.text) &&
      leansOnContext(memory.text)
    )
      return [];
    const source = overlaps(turn.text, memory.text.slice(-12))
      ? undefined
      : context.findLast(({ text }) => overlaps(text, memory.text.slice(-12)));
    return { ...memory, turns: source ? [source.index, turn.index] : [turn.index], firm: true };
  });
}

function unmarkedIn(turn: Spoken, earlier: Spoken[]): Draft[] {
  const sentences = sentencesOf(turn.text.replace(TURNS_TO_REQUEST, "\n"));
  const answered = earlier.at(-1)?.role === "assistant" ? earlier.at(-1) : undefined;
  const both = answered ? [answered.index, turn.index] : [turn.index];
  const drafts: Draft[] = [];
  let carried: Stance | undefined;
  let subject = "";
  let isCommission = false;

  for (const [position, sentence] of sentences.entries()) {
    const { body, ...own } = opened(sentence);
    const stance = {
      ...own,
      rejects: own.rejects || !!carried?.rejects,
      amends: own.amends || !!carried?.amends,
    };
    // A bare "That's wrong." lends its stance to the next sentence.
    carried = body.text ? undefined : stance;
    isCommission ||= COMMISSIONS.test(body.form);
    if (!body.text || sentence.asks || findRequest(sentence)) continue;

    const feedback = answered && feedbackIn(body, sentences[position + 1], answered.text, stance.rejects);
    if (feedback) {
      drafts.push({ ...feedback, kind: "feedback", evidence: "user_stated", turns: both, corrects: true });
      continue;
    }
    const corrects = stance.rejects || stance.amends;
    const facts = clausesOf(opensWithPronoun(body) && !corrects ? withSubject(body, subject) : body).flatMap(
      (clause) => {
        const strength = strengthOf(clause);
        subject = strength ? subjectOf(clause) : "";
        if (!strength) return [];
        const firm = corrects || (strength === "firm" && (!isCommission || OURS.test(clause.form)));
        const turns = stance.rejects ? both : [turn.index];
        return { ...factOf(clause), turns, firm, corrects, wrong: turnedDownIn(clause) };
      },
    );
    drafts.push(...facts);
    if (facts.length === 0 && (corrects || /^it(?:'s| is) .*, not /i.test(body.form))) {
      const text = sentences
        .slice(0, position)
        .map((typed) => typed.text)
        .join("\n");
      drafts.push(...completed(body, stance, [...earlier, { ...turn, text }]));
    }
  }
  return drafts;
}

/** "No, it's 5433" as a whole statement, from the nearest turn that gave the wrong value. */
function completed(body: Phrase, { amends }: Stance, spoken: Spoken[]): Draft[] {
  const values = valuesIn(body, amends);
  const index = spoken.at(-1)?.index;
  if (!values || index === undefined) return [];
  const nearest = spoken.toReversed();
  for (const source of amends
    ? [...nearest.filter(({ role }) => role === "user"), ...nearest]
    : nearest.slice(0, 3)) {
    const fixed = amended(source.text, values);
    const turns = [...new Set([source.index, index])];
    if (fixed)
      return [
        {
          ...factOf(phraseOf(fixed.text)),
          wrong: fixed.wrong,
          turns,
          firm: true,
          corrects: true,
        },
      ];
  }
  return [];
}

function factOf(clause: Clause): Pick<Draft, "text" | "kind" | "evidence" | "why"> {
  const kind = kindOf(clause);
  // A statement that opens like a command ("Deploys run nightly") is still a fact.
  const stated: StatementKind = kind === "feedback" && !/^I\b/.test(wordsOf(clause)) ? "fact" : kind;
  return { text: clause.text, kind: stated, evidence: "user_stated", ...(clause.why && { why: clause.why }) };
}

function overlaps(a: string, b: string): boolean {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return first.includes(second) || second.includes(first);
}
