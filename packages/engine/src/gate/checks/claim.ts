import { contradict } from "../../memories/claims";
import { isLive, type MemoryRecord } from "../../memories/record";
import { isWeakerEvidence } from "../../memories/trust";
import { type Check, type Facts, type Objection, reviewIfShared } from "../check";

export const checkClaim: Check = (facts) => {
  const { ruling } = facts;
  if (ruling.type === "unopposed")
    return checkDoubted(facts, ruling.doubted) ?? checkSharedValue(facts) ?? checkPartial(facts);

  const memoryId = ruling.holder.id;
  const replaces = {
    code: "replaces",
    memoryId,
    message: "This is a new value. The old one is kept as history.",
  };
  if (ruling.type === "replaces") return { ...replaces, outcome: "stored" };
  if (ruling.type === "predates") {
    const message = "A value observed later is already known, so this one is kept as history.";
    return { code: "outdated", outcome: "stored", memoryId, message };
  }

  const outcome = reviewIfShared(facts);
  // With evidence as good, only the earlier approval stands in the way, and the review settles that.
  const isOrdinaryUpdate =
    outcome === "pending" &&
    ruling.stronger === ruling.holder &&
    (ruling.holder.layer !== "permanent" || facts.memory.layer === "permanent") &&
    !isWeakerEvidence(ruling.weaker.version.evidence, ruling.stronger.version.evidence);
  if (isOrdinaryUpdate) return { ...replaces, outcome };
  const message = "This contradicts another value. The more trusted one is served until a person decides.";
  return { code: "conflict", outcome, memoryId, message };
};

function checkDoubted(facts: Facts, [other]: MemoryRecord[]): Objection | undefined {
  const message =
    'This may be an update of another memory. Both are kept and flagged until a person decides. To replace it, say what changed, as in "X moved from A to B".';
  return other && { code: "may_update", outcome: reviewIfShared(facts), memoryId: other.id, message };
}

function checkPartial({ memory: { claimKey, version } }: Facts): Objection | undefined {
  if (claimKey || version.claimDerived || !(version.attribute || version.value)) return;
  const message = 'To be sure that a later value replaces this one, name both "entity" and "attribute".';
  return { code: "partial_claim", outcome: "stored", message };
}

function checkSharedValue({ memory, store, known, now }: Facts): Objection | undefined {
  const shared =
    store.agent &&
    known.find((other) => !other.store.agent && isLive(other, now) && contradict(memory, other));
  if (!shared) return;
  return {
    code: "differs_from_shared",
    outcome: "stored",
    memoryId: shared.id,
    message:
      "A shared store has another value, which other agents still get. If it is wrong, propose this one there.",
  };
}
