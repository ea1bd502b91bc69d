import type { Memory, MemoryVersion } from "@memwarden/db";
import type { AuditAction } from "../vocabulary";
import { updateBetween } from "./claims";
import type { Ledger } from "./ledger";
import { isSuspect, type MemoryRecord } from "./record";
import { columnsFrom } from "./versions";

/** Puts another version in force. If that changes a value, what rested on the old one is in doubt. */
export function makeCurrent(
  ledger: Ledger,
  memory: MemoryRecord,
  version: MemoryVersion,
  { also, action = "memory.edited" }: { also?: Partial<Memory>; action?: AuditAction } = {},
): void {
  const before = { ...memory };
  memory.version = version;
  ledger.change(
    memory,
    { ...columnsFrom(memory, version), ...also },
    { action, detail: { version: version.number } },
  );

  // A suspect's dependants are already before the person, who may just have confirmed them.
  const change =
    before.status === "active" &&
    !isSuspect(before) &&
    before.versionId !== version.id &&
    updateBetween(memory, before);
  if (change) ledger.upheavals.push({ cause: "edited", memory, successor: memory, change });
}
