import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import type { Context, PersonContext } from "../context";
import { EngineError } from "../errors";
import type { ById } from "../fields";
import { changeMemory, type Ledger } from "./ledger";
import { findVisibleMemory, type MemoryRecord, statusOf } from "./record";

export async function requireDecider(context: PersonContext, storeId: string): Promise<void> {
  const stores = await reachableStores(context);
  if (!stores.some((store) => store.id === storeId && store.decides)) {
    throw new EngineError(
      "FORBIDDEN",
      "Only a lead or this store's reviewer decides on its memories. Ask one of them.",
    );
  }
}

export function requireStatus(memory: MemoryRecord, now: Date, expected: MemoryRecord["status"][]): void {
  const status = statusOf(memory, now);
  if (!expected.includes(status)) {
    throw new EngineError(
      "CONFLICT",
      `This memory is ${status} now, not ${expected.join(" or ")}. Reload it.`,
    );
  }
}

/** The frame of a person's decision on a memory that is in one of the `expected` states. */
export async function decideOnMemory(
  context: Context,
  { id, expected }: ById & { expected: MemoryRecord["status"][] },
  decide: (ledger: Ledger, memory: MemoryRecord) => Promise<void> | void,
): Promise<void> {
  requirePerson(context, "approve");
  await changeMemory(context, async (context, ledger) => {
    const memory = await findVisibleMemory(context, id);
    await requireDecider(context, memory.storeId);
    requireStatus(memory, context.now(), expected);
    await decide(ledger, memory);
  });
}
