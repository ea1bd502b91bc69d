import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { EngineError } from "../errors";
import type { ById } from "../fields";
import { admit } from "./admit";
import { contradict, saysTheSame } from "./claims";
import { decideOnMemory } from "./decide-on-memory";
import { loadStoreNeighbours } from "./neighbours";
import { hasExpired, isLive } from "./record";
import { approval } from "./trust";

/** Serves an archived, expired or quarantined memory again. Restoring is vouching for it, so its decay starts afresh. */
export function restoreMemory(context: Context, { id }: ById): Promise<void> {
  return decideOnMemory(
    context,
    { id, expected: ["archived", "expired", "quarantined"] },
    async (ledger, memory) => {
      if (memory.status === "quarantined") requirePerson(context, "contain");
      const now = context.now();
      const neighbours = await loadStoreNeighbours(ledger.context, memory);
      const occupant = neighbours.find(
        (other) => isLive(other, now) && (contradict(memory, other) || saysTheSame(memory, other)),
      );
      if (occupant) {
        throw new EngineError(
          "CONFLICT",
          `"${occupant.version.text}" has taken its place. Edit or archive that one first.`,
        );
      }
      const expiresAt = hasExpired(memory, now) ? null : memory.expiresAt;
      ledger.change(
        memory,
        { ...approval(now), expiresAt, supersededById: null, validTo: null },
        { action: "memory.restored" },
      );
      await admit(ledger, memory, neighbours);
    },
  );
}
