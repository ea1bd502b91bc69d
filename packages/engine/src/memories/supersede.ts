import { latest } from "../time";
import { saysTheSame, updateBetween } from "./claims";
import type { Ledger } from "./ledger";
import { isHeld, type MemoryRecord } from "./record";

/** Supersedes a memory that was believed, and so puts in doubt what rested on it. */
export function replace(ledger: Ledger, old: MemoryRecord, successor: MemoryRecord): void {
  supersede(ledger, old, successor);
  if (saysTheSame(old, successor)) return;
  ledger.upheavals.push({ cause: "replaced", memory: old, successor, change: updateBetween(successor, old) });
}

export function supersede(ledger: Ledger, old: MemoryRecord, successor: MemoryRecord): void {
  // A value that was held back never was the answer, so its interval stays empty.
  const neverHeldTrue = isHeld(old, ledger.context.now());
  const validTo = neverHeldTrue ? old.validFrom : latest(old.validFrom, successor.validFrom);
  ledger.change(
    old,
    { status: "superseded", supersededById: successor.id, validTo },
    { action: "memory.replaced", detail: { by: successor.id } },
  );
}
