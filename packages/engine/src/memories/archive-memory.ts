import type { Context } from "../context";
import type { ById } from "../fields";
import { decideOnMemory } from "./decide-on-memory";
import { releaseHeld } from "./release-held";

/** Stops serving a memory without losing it. What it held back is weighed again. */
export function archiveMemory(context: Context, { id }: ById): Promise<void> {
  return decideOnMemory(context, { id, expected: ["active"] }, async (ledger, memory) => {
    ledger.change(memory, { status: "archived", heldById: null }, { action: "memory.archived" });
    await releaseHeld(ledger, memory);
  });
}
