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
import { amended, contrasts, turnedDownIn, valuesIn } from "./amend";
import { strengthOf } from "./durable";
import { feedbackIn } from "./feedback";
import type { Draft, Spoken } from "./lesson";
import { opened, type Stance } from "./openers";

/** What follows a request to build something describes that thing, which does not exist yet. */
const COMMISSIONS =
  /^(?:please |(?:can|could) you |let's |I (?:want|need) (?:you )?to )?(?:add|create|build|write|implement|design|generate|make an?)\b|(?:帮我|请)(?:写|加|做|实现|创建|生成)|^(?:写|实现|新增|创建)/i;
/** A statement may run on into a request: "we use Django, can you look at the query?" */
const TURNS_TO_REQUEST =
  /(?:,| [-—]) (?:so )?(?=(?:can|could|would) you|please |how do)|, so (?!that)| so (?=avoid|don't|please|use|keep)|，(?=帮我|你能|请你?帮)|，所以/gi;
const OURS = /\b(?:we|our|I|my)\b|我/i;

/** Corrections, changes and plain facts, none of which the user marked as worth keeping. */
export function unmarkedIn(turn: Spoken, earlier: Spoken[]): Draft[] {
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
    if (facts.length === 0 && (corrects || contrasts(body))) {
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
  const sources = amends
    ? new Set([...nearest.filter(({ role }) => role === "user"), ...nearest])
    : nearest.slice(0, 3);
  for (const source of sources) {
    const fixed = amended(source.text, values);
    if (!fixed) continue;
    const turns = [...new Set([source.index, index])];
    return [{ ...factOf(phraseOf(fixed.text)), wrong: fixed.wrong, turns, firm: true, corrects: true }];
  }
  return [];
}

function factOf(clause: Clause): Pick<Draft, "text" | "kind" | "evidence" | "why"> {
  const kind = kindOf(clause);
  // A statement that opens like a command ("Deploys run nightly") is still a fact.
  const stated: StatementKind = kind === "feedback" && !/^I\b/.test(wordsOf(clause)) ? "fact" : kind;
  return { text: clause.text, kind: stated, evidence: "user_stated", ...(clause.why && { why: clause.why }) };
}
