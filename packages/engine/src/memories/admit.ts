import { noteAnnouncements } from "../cascades/announcements";
import { openConflict, openDisagreement } from "../findings/conflict";
import { absorb } from "./absorb";
import { givenKey, reachesFurther, saysTheSame } from "./claims";
import type { Ledger } from "./ledger";
import { isHeld, isLive, type MemoryRecord } from "./record";
import { ruleOnClaim } from "./ruling";
import { replace, supersede } from "./supersede";

/** Lets a memory into its store, and settles what it replaces, repeats or contradicts there. */
export async function admit(ledger: Ledger, memory: MemoryRecord, neighbours: MemoryRecord[]): Promise<void> {
  const now = ledger.context.now();
  ledger.amend(memory, { status: "active", admittedAt: memory.admittedAt ?? now, heldById: null });
  memory.heldBy = null;

  await absorb(ledger, memory, neighbours);
  const ruling = ruleOnClaim(memory, neighbours, now);
  if (ruling.type === "replaces") {
    for (const rival of ruling.rivals) replace(ledger, rival, memory);
  } else if (ruling.type === "predates") {
    supersede(ledger, memory, ruling.holder);
    ledger.lateArrivals.push(memory);
  } else if (ruling.type === "disputed") {
    const alreadyHeld = neighbours.filter(
      (other) => other.heldById === ruling.weaker.id && isHeld(other, now),
    );
    for (const weaker of [ruling.weaker, ...alreadyHeld]) openConflict(ledger, weaker, ruling.stronger);
  } else {
    for (const other of ruling.doubted) openDisagreement(ledger, memory, other);
  }
  noteAnnouncements(ledger, memory, neighbours);

  const twins = neighbours.filter((other) => makesNeedless(memory, other, now));
  for (const twin of twins) await mergeInto(ledger, twin, memory);
}

/** Whether approving `proposed` would add nothing, now that `admitted` is in. */
function makesNeedless(admitted: MemoryRecord, proposed: MemoryRecord, now: Date): boolean {
  return (
    proposed.status === "pending" &&
    proposed.storeId === admitted.storeId &&
    isLive(admitted, now) &&
    !isHeld(admitted, now) &&
    (proposed.layer !== "permanent" || admitted.layer === "permanent") &&
    !reachesFurther(proposed, admitted) &&
    // Only the version that carries the claim can replace the old value.
    (givenKey(proposed) === null || givenKey(proposed) === givenKey(admitted)) &&
    saysTheSame(admitted, proposed)
  );
}

/** Another author proposed the same statement; there is nothing left to decide about it. */
async function mergeInto(ledger: Ledger, twin: MemoryRecord, admitted: MemoryRecord): Promise<void> {
  const closed = { status: "merged", decidedAt: ledger.context.now() } as const;
  const unsaved = ledger.proposals.find((proposal) => proposal.memoryId === twin.id);
  if (unsaved) Object.assign(unsaved, closed);
  else
    await ledger.context.db.proposal.updateMany({
      where: { memoryId: twin.id, status: "pending" },
      data: closed,
    });
  ledger.change(
    twin,
    { status: "superseded", supersededById: admitted.id, validTo: twin.validFrom },
    { action: "proposal.merged", detail: { by: admitted.id } },
  );
}
