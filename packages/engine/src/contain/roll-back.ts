import type { MemoryState } from "@memwarden/db";
import type { PersonContext } from "../context";
import { EngineError, found } from "../errors";
import { changeMemory, type Ledger } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { makeCurrent } from "../memories/make-current";
import type { MemoryRecord } from "../memories/record";
import type { Plan } from "./plan";

type Then = { id: string } & { [Column in "status" | "versionId" | "heldById"]: MemoryState[Column] | null };

/**
 * Has a store serve what it did at a moment. What came later is archived, since it need not be wrong.
 * What has been quarantined or has expired since stays out, and proposals keep waiting.
 * Answers with the versions that are no longer served.
 */
export async function rollBack(
  context: PersonContext,
  { storeId, at }: Extract<Plan, { action: "rollback" }>,
): Promise<string[]> {
  const { db, actor } = context;
  found(await db.store.findFirst({ where: { id: storeId, teamId: actor.teamId } }), "store");
  if (at > context.now())
    throw new EngineError("BAD_REQUEST", "That moment is in the future. Choose an earlier one.");
  const states = await db.$queryRaw<Then[]>`
    SELECT m.id, past.status::text, past."versionId", past."heldById" FROM memory m LEFT JOIN LATERAL (
      SELECT * FROM memory_state WHERE "memoryId" = m.id AND at <= ${at} ORDER BY at DESC, id DESC LIMIT 1
    ) AS past ON true
    WHERE m."storeId" = ${storeId} AND m."updatedAt" > ${at} AND m."admittedAt" IS NOT NULL
      AND m.status IN ('active', 'superseded', 'archived') ORDER BY m.id`;

  return changeMemory(context, async (_, ledger) => {
    const memories = await loadMemoriesInOrder(
      db,
      states.map((state) => state.id),
    );
    const withdrawn: string[] = [];
    for (const [index, memory] of memories.entries()) {
      const { versionId } = memory;
      const then = found(states[index], "state");
      const cameLater = then.status === null || then.status === "pending";
      if (then.status === "active") await bringBack(ledger, memory, then);
      else if (cameLater || memory.status === "active") putAway(ledger, memory, at);
      if (cameLater || memory.versionId !== versionId) withdrawn.push(versionId);
    }
    return withdrawn;
  });
}

async function bringBack(ledger: Ledger, memory: MemoryRecord, { versionId, heldById }: Then): Promise<void> {
  if (versionId && versionId !== memory.versionId) {
    const version = await ledger.context.db.memoryVersion.findUniqueOrThrow({ where: { id: versionId } });
    makeCurrent(ledger, memory, version, {
      action: "memory.rolled_back",
      also: memory.approvedAt ? { confidence: memory.confidence } : {},
    });
  }
  if (memory.status === "active" && memory.heldById === heldById) return;
  ledger.change(
    memory,
    { status: "active", supersededById: null, validTo: null, heldById },
    { action: "memory.rolled_back" },
  );
}

function putAway(ledger: Ledger, memory: MemoryRecord, at: Date): void {
  if (memory.status === "archived") return;
  // What came later gets an empty interval, so that no question about the past is answered with it either.
  const validTo = memory.createdAt > at ? memory.validFrom : at;
  ledger.change(
    memory,
    { status: "archived", heldById: null, supersededById: null, validTo },
    { action: "memory.rolled_back" },
  );
  ledger.upheavals.push({ cause: "withdrawn", memory, byLinksAlone: true });
}
