import type { Memory } from "@memwarden/client";
import { disagree, mattersOf, overtakes } from "@memwarden/language/audit/disagreement";
import { holdInSameCases } from "@memwarden/language/audit/setting";
import type { Finding } from "../finding";
import { groupBy, neighboursAmong } from "../lookup";
import { EVERYWHERE, overlapOf, scopeOfGlobs } from "../sources/scope";
import type { Statement } from "../sources/statements";
import { evidenceOf, statementsIn } from "../sources/stored-memory";
import type { Tree } from "../sources/tree";

/** Bounds the work when a generated file words one matter in hundreds of ways. */
const MAX_RIVALS = 40;

export function findContradictions(statements: Statement[], memories: Memory[], tree: Tree): Finding[] {
  const copies = groupBy(statements, ({ text }) => [text]);
  const byMatter = groupBy(copies.keys(), mattersOf);
  const opponentsOf = (text: string): Statement[] =>
    [...new Set(mattersOf(text).flatMap((matter) => byMatter.get(matter)?.slice(0, MAX_RIVALS) ?? []))]
      .filter((other) => other !== text && disagree(text, other))
      .flatMap((other) => copies.get(other) ?? []);

  // Three answers to one question are one dispute, and not three.
  const disputes = new Map<Statement, Set<Statement>>();
  for (const [text, ours] of copies) {
    const theirs = opponentsOf(text);
    const involved = [
      ...ours.filter((a) => theirs.some((b) => meet(a, b))),
      ...theirs.filter((b) => ours.some((a) => meet(a, b))),
    ];
    const dispute = involved.map((statement) => disputes.get(statement)).find(Boolean) ?? new Set();
    for (const statement of involved) disputes.set(statement, dispute.add(statement));
  }
  const amongFiles = [...new Set(disputes.values())].map(
    (dispute): Finding => ({
      type: "contradiction",
      severity: "error",
      message: "These instructions disagree, and hold for the same files.",
      evidence: [...dispute].map(({ evidence }) => evidence),
      remedy: "Keep one, or limit each to the files that it is meant for.",
    }),
  );

  const neighboursOf = neighboursAmong(memories.length > 0 ? statements : []);
  const withMemory = memories.flatMap((memory): Finding | [] => {
    const scope = memory.kind === "rule" ? scopeOfGlobs(memory.anchors, "", tree) : EVERYWHERE;
    const own = statementsIn(memory, scope);
    const opposed = own.flatMap((ours) => opponentsOf(ours.text).filter((theirs) => meet(ours, theirs)));
    const overtaken = own.flatMap((ours) =>
      neighboursOf(ours.text).filter((theirs) => meet(ours, theirs) && overtakes(ours.text, theirs.text)),
    );
    const against = new Set([...opposed, ...overtaken]);
    if (against.size === 0) return [];
    return {
      type: "contradiction",
      severity: opposed.length > 0 ? "error" : "warning",
      message:
        opposed.length > 0
          ? "A memory disagrees with the rule files, and agents are given both."
          : "A memory tells of a change that the rule files have not followed.",
      evidence: [evidenceOf(memory), ...[...against].map(({ evidence }) => evidence)],
      remedy: "If the memory is right, correct the file. If not, archive the memory.",
    };
  });
  return [...amongFiles, ...withMemory];
}

/** A narrower file may override a wider one on purpose, so only equals and partial overlaps count. */
function meet(a: Statement, b: Statement): boolean {
  const overlap = overlapOf(a.scope, b.scope);
  return (overlap === "same" || overlap === "crossing") && holdInSameCases(a.setting, b.setting);
}
