import type { SessionState } from "../../sessions/state";
import { findingsAcross, findingsIn } from "./findings";
import { asksToContinue } from "./goal";
import type { Said } from "./said";
import type { Finding } from "./sentence-finding";
import { sentencesOf } from "./sentences";
import { isAttempt, leftAfter, repeats, settles, shareIn, topicOf } from "./topic";

type List = "completed_steps" | "confirmed_facts" | "rejected_hypotheses" | "missing_info" | "next_actions";

/** One fold adds this many to a list at most, the latest. */
const MAX_ADDED = 20;
/** Folds let a list grow this long before its oldest entries make way. */
const MAX_GROWN = 40;
/** A longer list was saved by the agent itself, and may grow as far as the schema allows. */
const MAX_SAVED = 200;

const RESUMING =
  /\b(?:continue|resume|carry|keep|proceed|pick|get|back|left|leave|off|work\w*|task|job|rest|last|previous|earlier|yesterday|time|session|started|stopped|claude|codex|cursor|code|morning|night|good)\b|继续|接着|上次|刚才|之前|昨天|任务|工作|没?做完?|到哪|进度|未完成|会话|的/gi;

/** Folds new turns into the state. What is there stays, unless the turns settle it. */
export function advanceState(state: SessionState, turns: Said[]): SessionState {
  const next = { ...state };
  let attempt = state.next_actions?.findLast(isAttempt);
  for (const finding of latestOf(findingsAcross(turns))) {
    fold(
      next,
      finding.role === "failure" && !finding.text
        ? { ...finding, text: attempt ?? next.completed_steps?.at(-1) ?? "" }
        : finding,
    );
    if (finding.replaces) attempt = undefined;
    if (finding.role === "next" || finding.role === "done") attempt = finding.text || attempt;
  }
  return next;
}

export function reportsCompletedStep(turn: Said): boolean {
  return turn.role !== "tool" && findingsIn(turn).some((finding) => finding.role === "done");
}

/** Whether a session's opening words take up an earlier session's task. */
export function continuesTask(firstUserText: string, previous: SessionState): boolean {
  const sentences = sentencesOf(firstUserText).slice(0, 5);
  const said = topicOf(sentences.map((sentence) => sentence.text).join("\n"));
  if (
    sentences.some((sentence) =>
      /\b(?:new|different|another|unrelated) (?:task|topic)\b|新任务|换个/i.test(sentence.form),
    )
  )
    return false;
  if (sentences.some((sentence) => asksToContinue(sentence) && !namesOtherWork(sentence.text, previous)))
    return true;
  return [previous.goal ?? "", ...(previous.next_actions ?? [])].some((task) => {
    const topic = topicOf(task.replace(/^(?:please )?(?:fix|add|update|implement|write)\b/i, ""));
    const shared = [...topic].filter((term) => said.has(term)).length;
    return shared >= 2 && Math.max(shareIn(topic, said), shareIn(said, topic)) >= 0.5;
  });
}

/** "Continue the novel about dragons" takes up something, but not this. */
function namesOtherWork(request: string, previous: SessionState): boolean {
  const named = topicOf(request.replace(RESUMING, " "));
  return named.size >= 2 && shareIn(named, topicOf(JSON.stringify(Object.values(previous)))) === 0;
}

/** The first goal or request, every change of task and recovery, and the latest few of everything else. */
function latestOf(findings: Finding[]): Finding[] {
  const opening = findings.find(({ role }) => role === "goal" || role === "request");
  const seen = new Map<string, Set<string>>();
  return findings
    .toReversed()
    .filter((finding) => {
      if (finding.replaces || finding.role === "recovered") return true;
      if (finding.role === "goal" || finding.role === "request") return finding === opening;
      const texts = seen.get(finding.role) ?? new Set();
      if (texts.size >= MAX_ADDED) return false;
      seen.set(finding.role, texts.add(finding.text));
      return true;
    })
    .reverse();
}

function fold(state: SessionState, { role, text, reason = "", replaces }: Finding): void {
  if (!text) return;
  if (replaces) {
    // Removed rather than emptied: an empty list of next actions marks the work as finished.
    delete state.next_actions;
    delete state.current_hypothesis;
    delete state.goal;
  }
  switch (role) {
    case "goal":
    case "request":
      state.goal ||= text;
      return;
    case "failure": {
      const failed = state.failed_steps ?? [];
      const isKnown = failed.some((known) => repeats(text, known.step) && repeats(reason, known.reason));
      if (!isKnown) state.failed_steps = appended(failed, { step: text, reason });
      state.next_actions &&= state.next_actions.filter(
        (action) => !(isAttempt(action) && settles(text, action)),
      );
      return;
    }
    case "recovered":
      state.failed_steps &&= state.failed_steps.filter(({ step }) => step !== text);
      return;
    case "done":
      add(state, "completed_steps", text);
      state.next_actions &&= leftAfter(text, state.next_actions);
      return;
    case "next":
      add(state, "next_actions", text);
      return;
    case "hypothesis":
      state.current_hypothesis = text;
      return;
    case "rejected":
      add(state, "rejected_hypotheses", text);
      if (state.current_hypothesis && isAbout(text, state.current_hypothesis))
        delete state.current_hypothesis;
      return;
    case "confirmed":
      add(state, "confirmed_facts", text);
      drop(state, "missing_info", text);
      return;
    case "missing":
      add(state, "missing_info", text);
  }
}

/** Whether a rejection names what a hypothesis suspects, leaving aside the words of rejecting. */
function isAbout(rejection: string, hypothesis: string): boolean {
  const [named = ""] = rejection.split(/[,:;，：—]| because /);
  const subject = named.replace(
    /\b(?:ruled? out|root|cause|problem|issue|culprit|hypothesis|theory|wrong|turns out)\b|排除|不是|原因|导致|无关/gi,
    " ",
  );
  return shareIn(topicOf(subject), topicOf(hypothesis)) >= 0.5;
}

function add(state: SessionState, list: List, text: string): void {
  const held = state[list] ?? [];
  if (!held.some((entry) => repeats(text, entry))) state[list] = appended(held, text);
}

function drop(state: SessionState, list: List, report: string): void {
  state[list] &&= state[list].filter((entry) => !settles(report, entry));
}

function appended<T>(list: T[], item: T): T[] {
  return [...list, item].slice(list.length > MAX_GROWN ? -MAX_SAVED : -MAX_GROWN);
}
