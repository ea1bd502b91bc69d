import type { Context } from "../context";
import type { ById } from "../fields";
import { admit } from "./admit";
import { contradict } from "./claims";
import { decideOnMemory } from "./decide-on-memory";
import type { Ledger } from "./ledger";
import { loadStoreNeighbours } from "./neighbours";
import { isLive, type MemoryRecord } from "./record";
import { replace } from "./supersede";
import { approval } from "./trust";

/** A person vouches for a memory: its decay starts afresh, its doubts go, and it wins any conflict it is in. */
export function confirmMemory(context: Context, { id }: ById): Promise<void> {
  return decideOnMemory(context, { id, expected: ["active"] }, confirm);
}

export async function confirm(ledger: Ledger, memory: MemoryRecord): Promise<void> {
  const now = ledger.context.now();
  const neighbours = (await loadStoreNeighbours(ledger.context, memory)).map((one) => ledger.latest(one));
  for (const rival of neighbours.filter((other) => isLive(other, now) && contradict(memory, other))) {
    replace(ledger, rival, memory);
  }
  ledger.change(memory, { ...approval(now), flags: [] }, { action: "memory.confirmed" });
  await admit(ledger, memory, neighbours);
}
