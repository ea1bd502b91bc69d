import type { Context } from "../context";
import { newId } from "../ids";
import type { Ledger } from "../memories/ledger";
import type { MemoryRecord } from "../memories/record";

/** Holds the weaker memory back, and asks a person which of the two is right. */
export function openConflict(ledger: Ledger, weaker: MemoryRecord, stronger: MemoryRecord): void {
  ledger.change(weaker, { heldById: stronger.id }, { action: "memory.held", detail: { by: stronger.id } });
  weaker.heldBy = stronger;
  ledger.findings.push({
    id: newId("fnd"),
    teamId: weaker.teamId,
    type: "conflict",
    status: "open",
    memoryId: weaker.id,
    counterpartId: stronger.id,
    detail: {},
    createdAt: ledger.context.now(),
  });
}

/** A conflict is over once either side has gone, by whatever way. */
export async function closeSettledConflicts({ db, actor, now }: Context): Promise<void> {
  await db.$executeRaw`
    UPDATE finding f SET status = 'resolved', "closedAt" = ${now()}
    WHERE "teamId" = ${actor.teamId} AND status = 'open' AND type = 'conflict' AND NOT EXISTS (
      SELECT FROM memory weaker JOIN memory stronger ON stronger.id = weaker."heldById"
      WHERE weaker.id = f."memoryId" AND stronger.id = f."counterpartId"
        AND weaker.status = 'active' AND stronger.status = 'active' AND weaker."claimKey" = stronger."claimKey")`;
}
