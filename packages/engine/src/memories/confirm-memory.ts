import type { Context } from "../context";
import type { ById } from "../fields";
import { admit, approval, supersede } from "./admit";
import { contradict } from "./claims";
import { decideOnMemory } from "./decide-on-memory";
import { loadStoreNeighbours } from "./neighbours";
import { isLive } from "./record";

/** A person vouches for a memory: its decay starts afresh, its doubts go, and it wins any conflict it is in. */
export function confirmMemory(context: Context, { id }: ById): Promise<void> {
  return decideOnMemory(context, { id, expected: ["active"] }, async (ledger, memory) => {
    const now = context.now();
    const neighbours = await loadStoreNeighbours(ledger.context, memory);
    for (const rival of neighbours.filter((other) => isLive(other, now) && contradict(memory, other))) {
      supersede(ledger, rival, memory);
    }
    ledger.change(memory, { ...approval(now), flags: [] }, { action: "memory.confirmed" });
    await admit(ledger, memory, neighbours);
  });
}
