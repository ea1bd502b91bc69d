import type { Context } from "../context";
import type { ById } from "../fields";
import { admit } from "./admit";
import { decideOnMemory } from "./decide-on-memory";
import { loadStoreNeighbours } from "./neighbours";

/** Stops serving a memory without losing it. What it held back is weighed again. */
export function archiveMemory(context: Context, { id }: ById): Promise<void> {
  return decideOnMemory(context, { id, expected: ["active"] }, async (ledger, memory) => {
    ledger.change(memory, { status: "archived", heldById: null }, { action: "memory.archived" });

    const neighbours = await loadStoreNeighbours(ledger.context, memory);
    const held = neighbours
      .filter((other) => other.heldById === id && other.status === "active")
      .toReversed();
    const settled = neighbours.filter((other) => !held.includes(other));
    for (const released of held) {
      ledger.noteAbout(released, { action: "memory.released" });
      await admit(ledger, released, settled);
      settled.push(released);
    }
  });
}
