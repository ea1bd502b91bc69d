import { type Finding, insertRows } from "@memwarden/db";
import { about, auditRow } from "../audit/record-event";
import type { AnyContext } from "../context";
import { digestOf, newId } from "../ids";
import { SUSPECT } from "../memories/record";
import type { Grounds } from "./finding";
import { FINDING_TYPES } from "./types";
import type { FindingType, Found } from "./types/finding-type";

export type NewFinding = Found & { grounds: Grounds };

export function evidenceOf({ memory, grounds, matter, evidence }: NewFinding): string {
  return digestOf(memory.id, grounds.type, matter, evidence);
}

/** Opens each finding whose evidence is new, and answers with those. */
export async function saveFindings(context: AnyContext, findings: NewFinding[]): Promise<Finding[]> {
  if (findings.length === 0) return [];
  const rows = findings.map((finding) => {
    const { memory, counterpartId, successorId, warning, matter } = finding;
    const { type, ...detail } = finding.grounds;
    return {
      id: newId("fnd"),
      teamId: memory.teamId,
      type,
      detail,
      status: "open" as const,
      memoryId: memory.id,
      counterpartId,
      severity: (FINDING_TYPES[type] as FindingType).severity(detail),
      matter: digestOf(memory.teamId, type, matter),
      evidence: evidenceOf(finding),
      flag: warning ? SUSPECT : type === "disagreement" ? "conflict" : null,
      warning,
      successorId,
      createdAt: context.now(),
    };
  });
  const opened = await context.db.finding.createManyAndReturn({ data: rows, skipDuplicates: true });

  const suspected = new Set(opened.filter((one) => one.flag === SUSPECT).map((one) => one.memoryId));
  const events = findings
    .filter(({ memory, warning }) => warning && suspected.delete(memory.id))
    .map(({ memory }) => auditRow(context, { action: "memory.suspected", ...about(memory) }));
  await insertRows(context.db, "audit_event", events);
  return opened;
}
