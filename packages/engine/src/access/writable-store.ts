import type { AnyContext } from "../context";
import { EngineError } from "../errors";
import { PRIVATE_STORE, type ReachableStore, storesNamed } from "./reachable-stores";

export function writableStore({ actor }: AnyContext, stores: ReachableStore[], name: string): ReachableStore {
  const [store, another] = storesNamed(stores, name, actor.ownerId);
  if (name.toLowerCase() === PRIVATE_STORE && (!store || another)) {
    throw new EngineError(
      "BAD_REQUEST",
      'This would go to a private store, and only agents have one. Set "store" to "team", or to the id of an agent\'s store.',
    );
  }
  if (!store) {
    const names = new Set(stores.map((reachable) => reachable.name ?? PRIVATE_STORE));
    throw new EngineError("NOT_FOUND", `No store "${name}". Use one of: ${[...names].join(", ")}.`);
  }
  if (store.access === "read") {
    throw new EngineError(
      "FORBIDDEN",
      `You may only read "${name}". Use the private store, or ask a lead for a grant.`,
    );
  }
  return store;
}
