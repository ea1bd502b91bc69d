import { clipToTokens, estimateTokens } from "@memwarden/language/text/tokens";
import { findingsAcross } from "./findings";
import { isChinese } from "./phrase";
import type { Said } from "./said";
import type { Finding, Role } from "./sentence-finding";
import { isAttempt, leftAfter, repeats, settles } from "./topic";

/** The labels of a summary's lines in English and Chinese, in the order that they are printed. */
const LABELS = {
  goal: ["Goal: ", "目标："],
  constraint: ["Constraint: ", "约束："],
  decision: ["Decision: ", "决定："],
  failure: ["Failed: ", "失败："],
  rejected: ["Ruled out: ", "已排除："],
  fact: ["Fact: ", "事实："],
  request: ["Asked: ", "请求："],
  done: ["Done: ", "已完成："],
  next: ["Next: ", "下一步："],
} as const;
type Section = keyof typeof LABELS;
type Lines = Record<Section, string[]>;

const SECTIONS = Object.keys(LABELS) as Section[];
const SECTION_OF: Partial<Record<Role, Section>> = { confirmed: "fact" };
const ESSENTIAL: Section[] = ["constraint", "decision", "failure"];
const OPTIONAL: Section[] = ["next", "fact", "done", "rejected", "request"];
const MAX_ESSENTIAL_LINES = 60;
const MAX_OPTIONAL_LINES = 8;
/** The part of the budget that new lines cannot take from someone else's prose. */
const PROSE_SHARE = 0.6;

/** The running summary after some more turns. `previous` is an earlier result, or anyone's prose. */
export function summarise(previous: string, turns: Said[], maxTokens: number): string {
  const { lines, prose, labelled } = parse(previous);
  for (const finding of findingsAcross(turns)) add(lines, finding, prose);

  const opening = lines.goal[0] ?? (prose || turns.findLast((turn) => turn.role !== "tool")?.text) ?? "";
  const language = labelled ?? (isChinese(opening) ? 1 : 0);
  return clipToTokens(fitted(lines, prose, language, maxTokens), maxTokens);
}

/** A summary's goal, or else its first line. */
export function openingOf(summary: string): string {
  return parse(summary).lines.goal[0] ?? summary.trim().split("\n")[0] ?? "";
}

function parse(summary: string): { lines: Lines; prose: string; labelled?: 0 | 1 } {
  const lines = Object.fromEntries(SECTIONS.map((section) => [section, [] as string[]])) as Lines;
  const prose: string[] = [];
  let labelled: 0 | 1 | undefined;
  for (const line of summary.split("\n")) {
    const section = SECTIONS.find((candidate) =>
      LABELS[candidate].some((label) => line.startsWith(label) && line !== label),
    );
    if (!section) {
      prose.push(line);
      continue;
    }
    const language = line.startsWith(LABELS[section][0]) ? 0 : 1;
    labelled ??= language;
    lines[section].push(line.slice(LABELS[section][language].length));
  }
  return { lines, prose: prose.join("\n").trim(), labelled };
}

function add(lines: Lines, { role, text: said, reason, replaces, passing }: Finding, prose: string): void {
  if (replaces) Object.assign(lines, { goal: [], request: [], next: [] });
  if (role === "recovered") lines.failure = lines.failure.filter((line) => !line.startsWith(`${said} — `));
  // Prose from elsewhere has its own account of the goal, which a later request must not displace.
  const isGoal = role === "request" && lines.goal.length === 0 && !prose;
  if (passing && !isGoal) return;
  const section = isGoal ? "goal" : (SECTION_OF[role] ?? SECTIONS.find((candidate) => candidate === role));
  const subject = said || (role === "failure" && (lines.next.findLast(isAttempt) ?? lines.done.at(-1)));
  if (!section || !subject) return;
  const text = reason ? `${subject} — ${reason}` : subject;
  if (role === "done") lines.next = leftAfter(subject, lines.next);
  if (role === "failure") lines.next = lines.next.filter((line) => !settles(subject, line));

  const isEssential = !OPTIONAL.includes(section);
  // A request may also be a constraint or a to-do, and one line is enough. A report of it done is news.
  const sameWords =
    section === "done"
      ? []
      : [...lines.goal, ...(isEssential ? [] : [...lines.request, ...lines.constraint, ...lines.decision])];
  const held = [...sameWords.filter((line) => line.includes(text)), ...lines[section]];
  if (prose.includes(text) || held.some((line) => repeats(text, line))) return;
  if (isEssential) lines.request = lines.request.filter((request) => request !== text);
  lines[section].push(text);
  const max = isEssential ? MAX_ESSENTIAL_LINES : MAX_OPTIONAL_LINES;
  if (lines[section].length > max) lines[section].splice(isEssential || section === "fact" ? max / 2 : 0, 1);
}

function fitted(lines: Lines, prose: string, language: 0 | 1, maxTokens: number): string {
  const kept = new Set<string>();
  const print = (section: Section, text: string): string => LABELS[section][language] + text;
  const proseCost = prose ? estimateTokens(prose) + 1 : 0;
  const reserved = Math.min(proseCost, Math.floor(maxTokens * PROSE_SHARE));
  let room = maxTokens - reserved;
  const take = (line: string): void => {
    const cost = estimateTokens(line) + 1;
    if (cost > room + 1) return;
    kept.add(line);
    room -= cost;
  };
  const takeInTurn = (sections: Section[], order: (texts: string[]) => string[]): void => {
    const queues = sections.map((section) => order(lines[section]).map((text) => print(section, text)));
    const longest = Math.max(...queues.map((queue) => queue.length));
    for (let rank = 0; rank < longest; rank++) for (const { [rank]: line } of queues) if (line) take(line);
  };

  const [goal] = lines.goal;
  if (goal) {
    lines.goal[0] = clipToTokens(goal, room - estimateTokens(LABELS.goal[language]) - 1) || goal;
    take(print("goal", lines.goal[0]));
  }
  takeInTurn(["goal"], (goals) => goals.slice(1).slice(-1));
  // What was laid down at the start binds the whole task, so it goes in before anything later can.
  takeInTurn(["constraint"], (texts) => texts.slice(0, 2));
  takeInTurn(ESSENTIAL, (texts) =>
    fromBothEnds(texts).filter((text) => !kept.has(print("constraint", text))),
  );
  const keptProse = clipToTokens(prose, reserved + room - 1 + (kept.size === 0 ? 1 : 0));
  room += reserved - (keptProse ? estimateTokens(keptProse) + 1 : 0);
  takeInTurn(OPTIONAL, (texts) => texts.toReversed());

  const printed = SECTIONS.flatMap((section) => lines[section].map((text) => print(section, text)));
  return [keptProse, ...new Set(printed.filter((line) => kept.has(line)))].filter(Boolean).join("\n");
}

/** First, last, second, second to last…, so that it is the middle of a long session that fades. */
function fromBothEnds(texts: string[]): string[] {
  return texts.flatMap((_, rank) => texts.at(rank % 2 === 0 ? rank / 2 : -(rank + 1) / 2) ?? []);
}
