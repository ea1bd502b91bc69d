import { admit } from "./admit";
import { contradict, saysTheSame } from "./claims";
import type { Ledger } from "./ledger";
import { loadNeighbourhood } from "./neighbours";
import { isLive, type MemoryRecord, memoryRecord } from "./record";
import { supersede } from "./supersede";

/** After a memory is archived, edited or has expired, weighs again what it held back and no longer opposes. */
export async function releaseHeld(ledger: Ledger, stronger: MemoryRecord): Promise<void> {
  if (stronger.holds.length === 0) return;
  const { context } = ledger;
  const loaded = await context.db.memory.findMany({
    where: { heldById: stronger.id, status: "active" },
    include: memoryRecord,
    orderBy: { id: "asc" },
  });
  // The ledger's copy of a memory is newer than the database's.
  const held = loaded
    .map((one) => ledger.latest(one))
    .filter((one) => one.status === "active" && one.heldById);
  const neighbourhood = await loadNeighbourhood(context, held, { storeIds: [stronger.storeId] });
  const released: MemoryRecord[] = [];
  for (const weaker of held) {
    const stands = isLive(stronger, context.now());
    if (stands && saysTheSame(stronger, weaker)) supersede(ledger, weaker, stronger);
    else if (!stands || !contradict(stronger, weaker)) {
      const others = neighbourhood.of(weaker).filter((other) => !held.some((one) => one.id === other.id));
      ledger.noteAbout(weaker, { action: "memory.released" });
      await admit(ledger, weaker, [...others.map((other) => ledger.latest(other)), ...released]);
      released.push(weaker);
    }
  }
}
