import { newId } from "../ids";
import type { Ledger } from "../memories/ledger";
import type { MemoryRecord } from "../memories/record";

/** Holds the weaker memory back, and asks a person which of the two is right. */
export function openConflict(ledger: Ledger, weaker: MemoryRecord, stronger: MemoryRecord): void {
  ledger.change(weaker, { heldById: stronger.id }, { action: "memory.held", detail: { by: stronger.id } });
  weaker.heldBy = stronger;
  ledger.findings.push({
    id: newId("fnd"),
    teamId: weaker.teamId,
    type: "conflict",
    status: "open",
    memoryId: weaker.id,
    counterpartId: stronger.id,
    detail: {},
    createdAt: ledger.context.now(),
  });
}
