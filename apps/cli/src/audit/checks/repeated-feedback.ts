import type { Memory } from "@memwarden/client";
import { teachTheSame } from "@memwarden/language/audit/agreement";
import { findInstruction } from "@memwarden/language/cues/instruction";
import type { Finding } from "../finding";
import { neighboursAmong } from "../lookup";
import { evidenceOf } from "../sources/stored-memory";

export interface Lesson {
  /** The wording that goes into the rules. */
  text: string;
  memories: Memory[];
}

const MIN_AGENTS = 2;
/** Every agent of a team may hold one. */
const MAX_COPIES = 100;
/** Flags that warn readers off a memory. In a rules file it would lose the warning. */
const DOUBTS = ["instruction", "unconfirmed", "hedged", "conflict", "suspect"];

/** What several agents were each told. Memories that `findings` object to, or find in the rules, are left out. */
export function repeatedLessons(memories: Memory[], findings: Finding[]): Lesson[] {
  const cited = new Set(
    findings.flatMap(({ evidence }) => evidence.flatMap((one) => ("memoryId" in one ? one.memoryId : []))),
  );
  const feedback = memories.filter(
    ({ id, kind, agentId, flags, text }) =>
      kind === "feedback" &&
      agentId !== null &&
      !cited.has(id) &&
      !flags.some((flag) => DOUBTS.includes(flag)) &&
      !findInstruction(text),
  );
  const neighboursOf = neighboursAmong(feedback, MAX_COPIES);
  const taken = new Set<Memory>();

  // Shortest first: that wording is the one that all of them support.
  return feedback
    .toSorted((a, b) => a.text.length - b.text.length)
    .flatMap((lead): Lesson | [] => {
      if (taken.has(lead)) return [];
      const isAlike = (other: Memory) => !taken.has(other) && teachTheSame(lead.text, other.text);
      const group = new Set([lead, ...neighboursOf(lead.text).filter(isAlike)]);
      for (const member of group) taken.add(member);
      return agentsIn([...group]) >= MIN_AGENTS ? { text: lead.text, memories: [...group] } : [];
    });
}

export function lessonFinding({ memories }: Lesson, targets: string[]): Finding {
  return {
    type: "repeated_feedback",
    severity: "warning",
    message: `${agentsIn(memories)} agents were each given this feedback. In the repository's rules, all would have it.`,
    evidence: memories.map(evidenceOf),
    remedy:
      targets.length > 0
        ? `Read the patch to ${targets.join(" and ")}. To apply it, run \`memwarden audit --patch | git apply\` in the top folder.`
        : "Add it to the rules by hand: the file is not plain UTF-8 text in this folder, so there is no patch.",
  };
}

function agentsIn(memories: Memory[]): number {
  return new Set(memories.map(({ agentId }) => agentId)).size;
}
