import { findChatter } from "@memwarden/language/cues/chatter";
import { isSameStatement } from "@memwarden/language/text/compare";
import { pattern } from "@memwarden/language/text/patterns";
import { type Clause, clausesOf, isClause, opensWithPronoun, subjectOf, withSubject } from "./clauses";
import { newTaskIn } from "./goal";
import { isLasting } from "./lasting";
import { capitalised, isChinese, joinSentences, type Phrase, phraseOf } from "./phrase";
import { findRequest, type Request } from "./remember-request";
import type { Said } from "./said";
import { type Sentence, sentencesOf } from "./sentences";
import { isStanding, kindOf, type StatementKind, toDoIn } from "./statement-kind";
import { ACTION } from "./verbs";

export type MemoryCandidate = {
  text: string;
  kind: StatementKind;
  evidence: "user_stated" | "inferred";
  why?: string;
  /** The user asked for it to be remembered. */
  asked: boolean;
};
export type Candidates = { memories: MemoryCandidate[]; todos: string[] };

type Statement = Clause & Pick<MemoryCandidate, "evidence" | "asked"> & { reminder?: boolean };

/** Bounds on one turn, so that a pasted document cannot flood the review queue. */
const MAX_ASKED = 20;
const MAX_UNASKED = 5;
const MAX_PASTED_LENGTH = 500;
/** Where a turn leaves what is to be remembered and goes back to the job in hand. */
const WORK_FOR_NOW = pattern`^(?:(?:now|then|next),? (?:please |let's |${ACTION} (?:the|this|that|it|a|an)\b)|(?:can|could) you|go ahead|let me know|help me|please (?:fix|run|check|look|continue)\b)|^(?:fix|implement|refactor|debug|continue) (?:the|this|that|it|with)\b|^(?:现在|然后)?请?(?:帮我|继续)`;
const ONLY_A_REASON =
  /^(?:(?:that's|that is|this is|it's) )?because |^(?:the )?reason(?: is|:) (?:that )?|^why: |^(?:这是)?因为|^原因[是:]/i;

/** What in new turns may be worth remembering. `earlier` is read only for what a bare "remember this" means. */
export function candidatesIn(turns: Said[], earlier: Said[]): Candidates {
  const conversation = [...earlier, ...turns];
  const memories: MemoryCandidate[] = [];
  const todos = new Set<string>();
  for (const [index, turn] of turns.entries()) {
    if (turn.role !== "user") continue;
    if (todos.size > 0 && newTaskIn(sentencesOf(turn.text))) todos.clear();
    const previous = (): Said[] => conversation.slice(0, earlier.length + index);
    for (const statement of statementsIn(turn, previous)) {
      const todo = toDoIn(statement) ?? (statement.reminder && !isStanding(statement) && statement.text);
      if (todo) todos.add(todo);
      else keep(memories, statement);
    }
  }
  return { memories, todos: [...todos] };
}

function keep(memories: MemoryCandidate[], statement: Statement): void {
  const { why, evidence, asked } = statement;
  const text = capitalised(statement.text);
  const candidate = { text, kind: kindOf(statement), evidence, ...(why && { why }), asked };
  const known = memories.find((memory) => isSameStatement(memory.text, text));
  if (known) known.asked ||= asked;
  else memories.push(candidate);
}

function statementsIn(turn: Said, previous: () => Said[]): Statement[] {
  const sentences = sentencesOf(turn.text);
  const { pointedAt, others, isBare } = readRequests(sentences);
  const asked = isBare ? (pastedIn(turn) ?? saidBefore(previous())) : pointedAt;
  const unasked = standalone(others.filter((sentence) => !sentence.asks))
    .filter(isLasting)
    .map((clause): Statement => ({ ...clause, evidence: "user_stated", asked: false }));
  return [...asked.slice(0, MAX_ASKED), ...unasked.slice(0, MAX_UNASKED)];
}

/** Sorts a turn's sentences into what its requests point at and the rest. */
function readRequests(sentences: Sentence[]): {
  pointedAt: Statement[];
  others: Sentence[];
  isBare: boolean;
} {
  const requests = sentences.map(findRequest);
  const free = new Set(sentences.filter((_, index) => !requests[index]));
  const pointedAt: Statement[] = [];

  /** Claims the run of statements next to a request, within one paragraph. */
  const claim = (index: number, step: 1 | -1, paragraph = sentences[index + step]?.paragraph): Sentence[] => {
    const run: Sentence[] = [];
    for (let at = index + step; run.length < MAX_ASKED; at += step) {
      const next = sentences[at];
      if (!next || !free.has(next) || next.paragraph !== paragraph) break;
      if (next.asks || WORK_FOR_NOW.test(next.form)) break;
      free.delete(next);
      if (saysSomething(next)) run.push(next);
    }
    return step === 1 ? run : run.reverse();
  };

  for (const [index, request] of requests.entries()) {
    if (!request || pointedAt.length >= MAX_ASKED) continue;
    if (saysSomething(request.after)) {
      const following = request.reminder ? [] : claim(index, 1, sentences[index]?.paragraph);
      pointedAt.push(
        ...standalone([request.before])
          .filter(isLasting)
          .map((clause) => askedFor(clause)),
      );
      pointedAt.push(...askedAfter(request, following));
      continue;
    }
    const introducesList = sentences[index + 1]?.heading !== undefined;
    const isOwnSentence = saysSomething(request.before) && isClause(request.before);
    let phrases: Phrase[] = isOwnSentence ? [request.before] : introducesList ? [] : claim(index, -1);
    if (phrases.length === 0) phrases = claim(index, 1);
    pointedAt.push(...askedIn(phrases));
  }
  return { pointedAt, others: [...free], isBare: pointedAt.length === 0 && requests.some(Boolean) };
}

/** One request may follow another in a sentence: "remember that…, and don't forget to…". */
function askedAfter({ after, reminder }: Request, following: Phrase[]): Statement[] {
  const next = findRequest({ ...after, asks: false, paragraph: 0 });
  if (!next) return askedIn([after, ...following], reminder);
  return [...askedIn([next.before], reminder), ...askedAfter(next, following)];
}

function askedIn(phrases: Phrase[], reminder = false): Statement[] {
  return standalone(phrases.map(unquoted))
    .filter((clause) => reminder || toDoIn(clause) || !WORK_FOR_NOW.test(clause.form))
    .map((clause) => askedFor(clause, reminder && isTask(clause)));
}

function askedFor(clause: Clause, reminder = false): Statement {
  return { ...clause, evidence: "user_stated", asked: true, reminder };
}

/** "别忘了" introduces a fact as readily as a task, and "remember to" a manner as readily as an errand. */
function isTask(clause: Phrase): boolean {
  if (isChinese(clause.form)) return !/^(?:我们?|用|使用)|是|喜欢|.用(?!户|例)|不能|不要/.test(clause.form);
  return !/^(?:use|avoid|keep|prefer|follow|reply|respond|answer|be|not|I|we)\b/i.test(clause.form);
}

/** The clauses of some sentences, each made to stand without the others. */
function standalone(sentences: Phrase[]): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences) {
    const last = clauses.at(-1);
    const reason = ONLY_A_REASON.exec(sentence.form);
    if (last && reason) {
      last.why ??= sentence.text.slice(reason[0].length).trim();
    } else if (last && opensWithPronoun(sentence)) {
      const resolved = withSubject(sentence, subjectOf(last));
      if (resolved !== sentence || last.text.length > MAX_PASTED_LENGTH) clauses.push(...clausesOf(resolved));
      else Object.assign(last, phraseOf(joinSentences(last.text, sentence.text)));
    } else {
      clauses.push(...clausesOf(sentence).filter(saysSomething));
    }
  }
  return clauses;
}

function saysSomething({ text }: Phrase): boolean {
  return (
    text !== "" &&
    !findChatter(text)?.certain &&
    !/^(?:(?:this|that|it)(?: is|'s) (?:\w+ )?important|这很重要|很重要)$/i.test(text)
  );
}

/** A request may put the very thing to remember in quotes. */
function unquoted(phrase: Phrase): Phrase {
  return /^_+$/.test(phrase.form) && /^["“「']/.test(phrase.text)
    ? phraseOf(phrase.text.slice(1, -1).replace(/[.。]$/, ""))
    : phrase;
}

/** A block pasted under the request. These are not the user's own words, and a long one is only a dump. */
function pastedIn({ text }: Said): Statement[] | undefined {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => /^(?:```|>|\$ )/.test(line));
  if (start < 0) return undefined;
  const pasted = lines
    .slice(start)
    .filter((line) => !line.startsWith("```") && !(line.length < 100 && sentencesOf(line).some(findRequest)))
    .map((line) => line.replace(/^> ?/, ""))
    .join("\n")
    .trim();
  return pasted && pasted.length <= MAX_PASTED_LENGTH
    ? [{ ...phraseOf(pasted), evidence: "inferred", asked: true }]
    : [];
}

/** The nearest turn that says something, looking past an "OK" or two. */
function saidBefore(turns: Said[]): Statement[] {
  const spoken = turns.filter((turn) => turn.role === "user" || turn.role === "assistant");
  for (const { role, text } of spoken.slice(-3).reverse()) {
    const sentences = sentencesOf(text);
    if (role === "user" && sentences.some(findRequest)) return [];
    const statements = sentences.filter((sentence) => !sentence.asks && saysSomething(sentence));
    const clauses = standalone(statements.slice(0, MAX_ASKED)).filter(isClause);
    const evidence = role === "user" ? "user_stated" : "inferred";
    if (clauses.length > 0)
      return clauses.slice(0, MAX_UNASKED).map((clause) => ({ ...clause, evidence, asked: true }));
  }
  return [];
}
