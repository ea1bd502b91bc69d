import { clashOf, isLater } from "../memories/claims";
import type { Ledger } from "../memories/ledger";
import type { MemoryRecord } from "../memories/record";

/** Holds the weaker memory back, and asks a person which of the two is right. */
export function openConflict(ledger: Ledger, weaker: MemoryRecord, stronger: MemoryRecord): void {
  ledger.change(weaker, { heldById: stronger.id }, { action: "memory.held", detail: { by: stronger.id } });
  weaker.heldBy = stronger;
  ledger.findings.push({
    memory: weaker,
    grounds: { type: "conflict" },
    counterpartId: stronger.id,
    matter: [weaker.id, stronger.id],
  });
}

/** Flags both, and asks a person whether one is an update of the other. */
export function openDisagreement(ledger: Ledger, first: MemoryRecord, second: MemoryRecord): void {
  const [later, earlier] = isLater(first, second) ? [first, second] : [second, first];
  const { topic, from, to } = clashOf(later, earlier) ?? {};
  ledger.findings.push({
    memory: later,
    grounds: { type: "disagreement", topic, from, to },
    counterpartId: earlier.id,
    matter: [first.id, second.id].sort(),
    evidence: [from, to],
  });
}
