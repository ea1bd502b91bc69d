import { admit, supersede } from "./admit";
import { competeForClaim, contradict } from "./claims";
import type { Ledger } from "./ledger";
import { loadStoreNeighbours } from "./neighbours";
import { isLive, type MemoryRecord, memoryRecord } from "./record";

/** After a memory is archived or edited, weighs again what it held back and no longer opposes. */
export async function releaseHeld(ledger: Ledger, stronger: MemoryRecord): Promise<void> {
  if (stronger.holds.length === 0) return;
  const { context } = ledger;
  const where = { heldById: stronger.id, status: "active" } as const;
  const anyHeld = await context.db.memory.findFirst({ where, include: memoryRecord });
  if (!anyHeld) return;

  // The ledger's copy of a memory is newer than the database's.
  const neighbours = (await loadStoreNeighbours(context, anyHeld))
    .concat(anyHeld)
    .map((one) => ledger.latest(one));
  const held = neighbours
    .filter((other) => other.heldById === stronger.id && other.status === "active")
    .sort((first, second) => first.id.localeCompare(second.id));
  const settled = neighbours.filter((other) => !held.includes(other));
  for (const weaker of held) {
    if (isLive(stronger, context.now()) && competeForClaim(stronger, weaker)) {
      if (!contradict(stronger, weaker)) supersede(ledger, weaker, stronger);
      continue;
    }
    ledger.noteAbout(weaker, { action: "memory.released" });
    await admit(ledger, weaker, settled);
    settled.push(weaker);
  }
}
