import type { ReachableStore } from "../access/reachable-stores";
import { groundsOf } from "../findings/finding";
import { evidenceOf, type NewFinding } from "../findings/save-findings";
import type { Ledger } from "../memories/ledger";
import { memoryRecord } from "../memories/record";
import type { Anchored } from "./load-anchored";
import type { CheckInput } from "./report-check";

/** Closes the findings that this check has overtaken, and counts the memories whose anchors are back. */
export async function clearAnchors(
  ledger: Ledger,
  { project, verdicts, wholeHistory }: CheckInput,
  {
    anchored,
    markable,
    current,
  }: { anchored: Anchored[]; markable: ReachableStore[]; current: NewFinding[] },
): Promise<number> {
  const { db, actor, now } = ledger.context;
  const open = await db.finding.findMany({
    where: {
      teamId: actor.teamId,
      type: "anchor",
      status: "open",
      detail: { path: ["project"], equals: project },
    },
    include: { memory: { include: memoryRecord } },
  });
  const judged = new Set(verdicts.map((one) => one.id));
  const inReach = new Set(
    open
      .filter(({ memory }) => markable.some((store) => store.id === memory?.storeId))
      .map((one) => one.memoryId),
  );

  const overtaken = open.filter((finding) => {
    const grounds = groundsOf(finding);
    if (grounds.type !== "anchor" || !finding.memory) return false;
    // A dependant's finding stands and falls with that of the memory that has the anchor.
    const ownerId = grounds.throughId ?? finding.memory.id;
    const anchor = anchored
      .find(({ id }) => id === ownerId)
      ?.anchors.find(({ name }) => name === grounds.anchor.name);
    const wasLookedAt = anchor ? judged.has(anchor.id) : wholeHistory;
    const stands = current.some(
      (one) =>
        one.memory.id === ownerId &&
        evidenceOf({ ...one, memory: finding.memory ?? one.memory }) === finding.evidence,
    );
    return inReach.has(ownerId) && wasLookedAt && !stands;
  });
  if (overtaken.length === 0) return 0;

  await db.finding.updateMany({
    where: { id: { in: overtaken.map((finding) => finding.id) } },
    data: { status: "resolved", closedAt: now(), evidence: null },
  });
  const cleared = new Map(overtaken.flatMap(({ memory }) => (memory ? [[memory.id, memory]] : [])));
  for (const { memory } of ledger.findings) cleared.delete(memory.id);
  for (const memory of cleared.values()) ledger.noteAbout(memory, { action: "memory.cleared" });
  return [...cleared.keys()].filter((id) => inReach.has(id)).length;
}
