import { BudgetedBlock, costOf } from "../prompt/budget";
import type { Traced } from "../traces/traced";

export type SectionName = "profile" | "rules" | "resume" | "log" | "index" | "task";

export interface BriefEntry {
  lines: string;
  item: Traced;
}

export interface BriefSection {
  name: SectionName;
  heading: string;
  entries: BriefEntry[];
  /** How many more there are that were never loaded. */
  beyond?: number;
}

export interface Layout {
  text: string;
  served: Traced[];
  leftOut: Traced[];
  sections: { name: SectionName; served: number; leftOut: number; tokens: number }[];
}

/** For each section, the later ones that it leaves room for. They stand in order of stability, not of worth. */
const YIELDS_TO: Record<SectionName, SectionName[]> = {
  profile: ["resume", "task"],
  rules: ["resume", "task"],
  resume: ["task"],
  log: ["task"],
  index: ["task"],
  task: [],
};

const NOUNS: Record<SectionName, string> = {
  profile: "profile",
  rules: "rules",
  resume: "saved state",
  log: "log",
  index: "index",
  task: "for this task",
};

/** Fits the sections into the budget, and ends by saying what did not fit. */
export function layOut(
  sections: BriefSection[],
  budget: { maxTokens: number; permanentTokens: number; notices?: string[] },
): Layout {
  const whole = fill(sections, budget, 0);
  const leftOut = sections.map(({ name, entries, beyond = 0 }) => ({
    name,
    leftOut: entries.length + beyond,
  }));
  return whole.sections.every((section) => section.leftOut === 0)
    ? whole
    : fill(sections, budget, costOf(leftOutLine(leftOut)));
}

function fill(
  sections: BriefSection[],
  { maxTokens, permanentTokens, notices = [] }: Parameters<typeof layOut>[1],
  leftOutTokens: number,
): Layout {
  const block = new BudgetedBlock(maxTokens);
  // Notices come last, where they leave a cached prompt's start intact.
  const endTokens = notices.reduce((sum, line) => sum + costOf(line), leftOutTokens);
  const pastPermanent = Math.max(0, block.room - endTokens - permanentTokens);
  const layout: Omit<Layout, "text"> = { served: [], leftOut: [], sections: [] };

  for (const { name, heading, entries, beyond = 0 } of sections) {
    const roomBefore = block.room;
    const wanted = sections
      .filter((later) => YIELDS_TO[name].includes(later.name))
      .reduce((sum, later) => sum + costOfSection(later), 0);
    // Permanent memory is sure of its own budget, and the state to resume of half of what is left.
    const limit =
      name === "resume" ? block.room / 2 : name === "profile" || name === "rules" ? pastPermanent : Infinity;
    const reserve = endTokens + Math.min(wanted, limit);

    let served = 0;
    for (const { lines, item } of entries) {
      const text = served === 0 ? `${heading}\n${lines}` : lines;
      const fits = name === "resume" ? block.addClipped(text, reserve) : block.add(text, reserve);
      (fits ? layout.served : layout.leftOut).push({ ...item, section: name });
      if (fits) served++;
    }
    layout.sections.push({
      name,
      served,
      leftOut: entries.length - served + beyond,
      tokens: roomBefore - block.room,
    });
  }
  for (const line of notices) block.add(line);
  if (layout.sections.some((section) => section.leftOut > 0)) block.add(leftOutLine(layout.sections));
  return { ...layout, text: block.toString() };
}

export function costOfSection({ heading, entries }: Omit<BriefSection, "name">): number {
  return entries.length === 0
    ? 0
    : entries.reduce((sum, entry) => sum + costOf(entry.lines), costOf(heading));
}

function leftOutLine(sections: { name: SectionName; leftOut: number }[]): string {
  const counts = sections
    .filter(({ leftOut }) => leftOut > 0)
    .map(({ name, leftOut }) => `${NOUNS[name]} ${leftOut}`);
  return `(More left out: ${counts.join(", ")}. Recall to find them.)`;
}
