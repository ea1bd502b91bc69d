import { admit } from "./admit";
import type { Ledger } from "./ledger";
import { loadStoreNeighbours } from "./neighbours";
import { type MemoryRecord, memoryRecord } from "./record";
import { releaseHeld } from "./release-held";

/** Takes a memory out as if it had never come: what it replaced holds again, or passes to its own successor. */
export async function revert(ledger: Ledger, memory: MemoryRecord): Promise<void> {
  const { status, supersededById, validTo } = memory;
  const replaced = await ledger.context.db.memory.findMany({
    where: { supersededById: memory.id, status: "superseded", admittedAt: { not: null } },
    include: memoryRecord,
    orderBy: { id: "asc" },
  });
  ledger.change(
    memory,
    { status: "archived", heldById: null, supersededById: null, validTo: null },
    { action: "memory.withdrawn" },
  );
  if (status === "active") ledger.upheavals.push({ cause: "withdrawn", memory, byLinksAlone: true });
  for (const old of replaced) {
    if (status === "superseded")
      ledger.change(old, { supersededById, validTo }, { action: "memory.replaced" });
    else await reinstate(ledger, old);
  }
  await releaseHeld(ledger, memory);
}

/** Serves a superseded memory again, with the trust and the age that it had. */
export async function reinstate(ledger: Ledger, memory: MemoryRecord): Promise<void> {
  ledger.change(memory, { supersededById: null, validTo: null }, { action: "memory.restored" });
  const neighbours = await loadStoreNeighbours(ledger.context, memory);
  await admit(
    ledger,
    memory,
    neighbours.map((other) => ledger.latest(other)),
  );
}
