import type { BudgetedBlock } from "../prompt/budget";
import { costOf } from "../prompt/budget";
import type { Traced } from "../traces/record-trace";

export interface BriefEntry {
  lines: string;
  item: Traced;
}

export interface BriefSection {
  name: "profile" | "rules" | "resume" | "index" | "task";
  heading: string;
  entries: BriefEntry[];
  /** How many more there are that were never loaded. */
  beyond?: number;
}

const leftOutLine = (count: number): string => `(${count} more left out; recall to find them)`;

/** What a section needs in order to be served whole. */
export function costOfSection({ heading, entries }: BriefSection): number {
  if (entries.length === 0) return 0;
  return entries.reduce(
    (sum, entry) => sum + costOf(entry.lines),
    costOf(heading) + costOf(leftOutLine(1e6)),
  );
}

/** Adds what fits of a section while keeping `reserve` tokens free, and says how much did not. */
export function addSection(
  block: BudgetedBlock,
  { name, heading, entries, beyond = 0 }: BriefSection,
  reserve: number,
): { served: Traced[]; leftOut: Traced[] } {
  const served: Traced[] = [];
  const leftOut: Traced[] = [];
  const reserveWithNotice = reserve + costOf(leftOutLine(1e6));
  const opened = entries.length > 0 && block.add(heading, reserveWithNotice);
  for (const { lines, item } of entries) {
    const fits =
      opened &&
      (entries.length === 1 ? block.addClipped(lines, reserve) : block.add(lines, reserveWithNotice));
    (fits ? served : leftOut).push({ ...item, section: name });
  }
  if (opened && leftOut.length + beyond > 0) block.add(leftOutLine(leftOut.length + beyond));
  return { served, leftOut };
}
