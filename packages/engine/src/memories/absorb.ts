import type { Ledger } from "./ledger";
import { type MemoryRecord, memoryRecord } from "./record";

/** Retires what a merged version has taken in. Nothing became untrue, so their dependants pass to it. */
export async function absorb(
  ledger: Ledger,
  survivor: MemoryRecord,
  neighbours: MemoryRecord[],
): Promise<void> {
  const { absorbs } = survivor.version;
  if (absorbs.length === 0) return;
  // By version: one that was edited since the merge was drafted is no longer what was taken in.
  const loaded = await ledger.context.db.memory.findMany({
    where: { versionId: { in: absorbs }, status: "active" },
    include: { ...memoryRecord, dependants: true },
  });
  for (const { dependants, ...record } of loaded) {
    const memory = neighbours.find((other) => other.id === record.id) ?? ledger.latest(record);
    const retired = { status: "superseded", supersededById: survivor.id, validTo: memory.validFrom } as const;
    ledger.change(memory, retired, { action: "memory.merged", detail: { by: survivor.id } });
    if (memory.validFrom < survivor.validFrom) ledger.amend(survivor, { validFrom: memory.validFrom });
    for (const { memoryId } of dependants)
      if (memoryId !== survivor.id) ledger.dependencies.push({ memoryId, sourceId: survivor.id });
  }
}
