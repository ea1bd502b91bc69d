import type { CheckResult, StaleMemory } from "@memwarden/client";
import { count, oneLine, shortLine } from "../terminal/report";

interface Summary extends CheckResult {
  project: string;
  commit: string;
  dryRun: boolean;
  anchors: number;
  unjudged: number;
}

const MAX_TEXT_LENGTH = 100;

export function isOpen({ outcome }: StaleMemory): boolean {
  return outcome !== "settled";
}

/** The stale memories, grouped by anchor, and then the totals. */
export function describeCheck(summary: Summary, notDefault: string | undefined): (string | false)[] {
  const { items, cleared, project, commit, dryRun, anchors, unjudged } = summary;
  const groups = new Map<string, string[]>();
  for (const item of items) groups.set(heading(item), [...(groups.get(heading(item)) ?? []), entry(item)]);
  const memories = (some: StaleMemory[]): number => new Set(some.map(({ id }) => id)).size;
  const stale = memories(items.filter(isOpen));
  const suspect = memories(items.filter(({ outcome }) => outcome === "suspect"));

  return [
    ...[...groups].flatMap(([title, entries]) => [title, ...entries, ""]),
    `Checked ${count(anchors - unjudged, "anchor")} of ${project} at ${commit.slice(0, 7)}${unjudged > 0 ? `; ${unjudged} more could not be judged` : ""}.`,
    stale > 0
      ? `${count(stale, "memory", "memories")} may be stale, ${suspect} of them suspect.`
      : "Found nothing stale.",
    cleared > 0 && `${count(cleared, "memory is", "memories are")} no longer suspect.`,
    notDefault !== undefined && `Shared memory was left as it is: ${notDefault}.`,
    dryRun && "This was a dry run, and nothing was changed.",
  ];
}

export function shallowNote(cutOff: number): string {
  const unjudged = cutOff > 0 ? `${count(cutOff, "anchor")} could not be judged, and ` : "";
  return `This clone is shallow, so ${unjudged}removed dependencies may be missed. Run \`git fetch --unshallow\`, or set \`fetch-depth: 0\` in GitHub Actions or \`GIT_DEPTH: 0\` in GitLab CI.`;
}

function heading({ anchor: { type, name }, verdict, to }: StaleMemory): string {
  const isListing = type === "script" || type === "dependency";
  const what = isListing ? "removed" : verdict;
  return oneLine(`${type === "file" ? name : `${type} ${name}`}: ${what}${to ? ` to ${to}` : ""}`);
}

function entry({ id, text, store, outcome }: StaleMemory): string {
  const short = shortLine(text, MAX_TEXT_LENGTH);
  return `  ${outcome.padEnd(8)}  ${short}  (${oneLine(store)}, ${id})`;
}
