import { z } from "zod";
import type { Context } from "../context";
import { EngineError } from "../errors";
import { id, scopeFields } from "../fields";
import { decideOnMemory, requireStatus } from "./decide-on-memory";
import { changeMemory, type Ledger } from "./ledger";
import { findReadableMemory } from "./read-memories";
import { isHeld, type MemoryRecord } from "./record";
import { releaseHeld } from "./release-held";

export const archiveMemoryInput = z.object({ id, ...scopeFields });

/** Stops serving a memory without losing it. What it held back is weighed again. */
export function archiveMemory(context: Context, input: z.infer<typeof archiveMemoryInput>): Promise<void> {
  if (context.actor.type === "person")
    return decideOnMemory(context, { id: input.id, expected: ["active"] }, withdraw);
  return changeMemory(context, async (context, ledger) => {
    const memory = await findReadableMemory(context, input);
    if (!memory.store.agent || memory.approvedAt) {
      const message =
        "An agent may archive only its own private memories that no person approved. Report this one instead.";
      throw new EngineError("FORBIDDEN", message);
    }
    requireStatus(memory, context.now(), ["active"]);
    await withdraw(ledger, memory);
  });
}

/** Archives a memory that is no longer believed, and so puts in doubt what rested on it. */
export async function withdraw(ledger: Ledger, memory: MemoryRecord): Promise<void> {
  ledger.upheavals.push({ cause: "withdrawn", memory });
  await archive(ledger, memory);
}

export async function archive(ledger: Ledger, memory: MemoryRecord): Promise<void> {
  const now = ledger.context.now();
  ledger.change(
    memory,
    { status: "archived", heldById: null, validTo: isHeld(memory, now) ? memory.validFrom : now },
    { action: "memory.archived" },
  );
  await releaseHeld(ledger, memory);
}
