import { findChatter } from "@memwarden/language/cues/chatter";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { type Clause, clausesOf, withoutConnective } from "./clauses";
import { explainsNothing, failureIn } from "./failures";
import { newTaskIn, onlyWonders, requestIn, statedGoalIn } from "./goal";
import { around } from "./phrase";
import { pickIn } from "./pick";
import { findRequest } from "./remember-request";
import type { Said } from "./said";
import { type Finding, findingIn } from "./sentence-finding";
import { type Sentence, sentencesOf } from "./sentences";
import { commandIn, toolFailureIn } from "./tool-failure";

const MAX_TOKENS = 120;

/** Where a report turns to what comes next, or to what went wrong. */
const TURN_OF_SUBJECT =
  /(?:[,;] ?| (?=and |but ))(?:and |but |so )?(?=next\b|then (?:I|we)\b|(?:I |we )?still (?:need|have) to|(?:I|we)'ll try|(?:I |we )?will .* next$|let's (?:use|go with)|下一步|接下来|还(?:需要|要|得|差))/i;

export function findingsIn({ role, text }: Said): Finding[] {
  return clipped(role === "tool" ? toolFindings(text) : spokenFindings(sentencesOf(text), role));
}

/** The findings of a run of turns, in which a user's turn may answer the assistant's before it. */
export function findingsAcross(turns: Said[]): Finding[] {
  let asked: Said | undefined;
  return turns.flatMap((turn) => {
    if (turn.role === "assistant") asked = turn;
    if (turn.role !== "user") return findingsIn(turn);
    const sentences = sentencesOf(turn.text);
    const pick = pickIn(sentences, asked);
    asked = undefined;
    const picked: Finding[] = pick ? [{ role: "decision", text: pick.text }] : [];
    return clipped([...picked, ...spokenFindings(sentences.slice(pick?.sentences), "user")]);
  });
}

function clipped(findings: Finding[]): Finding[] {
  return findings.map((finding) => ({
    ...finding,
    text: clipToTokens(finding.text, MAX_TOKENS),
    reason: finding.reason && clipToTokens(finding.reason, MAX_TOKENS),
  }));
}

function toolFindings(output: string): Finding[] {
  const failure = toolFailureIn(output);
  if (failure) return [{ role: "failure", text: failure.step ?? "", reason: failure.reason }];
  const command = commandIn(output);
  return command ? [{ role: "recovered", text: command }] : [];
}

function spokenFindings(sentences: Sentence[], speaker: Said["role"]): Finding[] {
  const newTask = speaker === "user" ? newTaskIn(sentences) : undefined;
  const goal = newTask ?? sentences.map(statedGoalIn).find(Boolean);
  const request = !goal && speaker === "user" ? requestIn(sentences) : undefined;
  const findings: Finding[] = goal ? [{ role: "goal", text: goal, replaces: newTask !== undefined }] : [];
  if (request) findings.push({ role: "request", text: request, passing: onlyWonders(sentences) });

  let failedAt: number | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const isHeading = sentences[index + 1]?.heading === sentence.form && sentence.form.length < 30;
    if (isHeading || statedGoalIn(sentence)) continue;
    const remembered = speaker === "user" ? findRequest(sentence) : undefined;
    const meant = remembered ? (remembered.after.text ? remembered.after : remembered.before) : sentence;
    const clauses = remembered && !failureIn(meant) ? clausesOf(meant) : [];
    if (clauses.length > 1) {
      findings.push(...clauses.map((clause) => rememberedIn(clause, sentence)));
      continue;
    }
    for (const part of around(meant, TURN_OF_SUBJECT) ?? [meant]) {
      const phrase = { ...sentence, ...withoutConnective(part) };
      const finding = phrase.text && findingIn(phrase, speaker, sentences[index - 1]);
      const last = findings.at(-1);
      const isUnexplained =
        last?.role === "failure" && failedAt === index - 1 && explainsNothing(last.reason ?? "");
      // "Raising the timeout didn't help. The pool is exhausted." gives its reason afterwards.
      if (isUnexplained && !finding && !sentence.asks && !findChatter(phrase.text)) last.reason = phrase.text;
      if (!finding) continue;
      if (finding.role === "failure") failedAt = index;
      if (last?.role === "failure" && finding.role === "failure" && !finding.text)
        last.reason = finding.reason;
      else findings.push(finding);
    }
  }
  return findings;
}

/** One part of a compound "remember this". The user asked for it, so it is at least a fact. */
function rememberedIn({ why, ...clause }: Clause, sentence: Sentence): Finding {
  const finding = findingIn({ ...sentence, ...clause, asks: false }, "user");
  return { role: "fact", text: clause.text, reason: why, ...finding };
}
