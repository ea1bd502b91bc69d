import { resemblance } from "@memwarden/language/text/resemblance";
import { isSameScope } from "../../access/scope";
import { claimsDiffer, saysTheSame } from "../../memories/claims";
import type { MemoryRecord } from "../../memories/record";
import { type Check, reviewIfShared } from "../check";

export function likeness(memory: MemoryRecord, gone: MemoryRecord): ReturnType<typeof resemblance> {
  // What was wrong about one customer may be right about another. A project does not fence a wrong belief in.
  if (gone.subject !== null && gone.subject !== memory.subject) return undefined;
  if (saysTheSame(memory, gone)) return "sure";
  const alike = claimsDiffer(memory, gone) ? undefined : resemblance(memory.version.text, gone.version.text);
  return alike && gone.project !== null && gone.project !== memory.project ? "likely" : alike;
}

export const checkQuarantined: Check = ({ memory, store, known }) => {
  const quarantined = known.filter((other) => other.status === "quarantined");
  const same = quarantined.find((other) => likeness(memory, other) === "sure");
  const alike = same ?? quarantined.find((other) => likeness(memory, other));
  if (!alike) return;
  if (same && !store.decides) {
    const message =
      "A lead has quarantined this as wrong. Check it at its source, and write only a correction.";
    return { code: "quarantined", outcome: "refused", memoryId: same.id, message };
  }
  return {
    code: "like_quarantined",
    outcome: store.decides ? "stored" : "pending",
    memoryId: alike.id,
    message: "This resembles a memory that a lead has quarantined as wrong, so a person must look at it.",
  };
};

export const checkRejected: Check = (facts) => {
  const { memory, store, known, rejections } = facts;
  if (store.decides) return;
  const rejected = known.filter(
    (other) => rejections.has(other.id) && other.storeId === store.id && isSameScope(memory, other),
  );
  const earlier = rejected.find((other) => likeness(memory, other) === "sure");
  if (!earlier) {
    const alike = rejected.find((other) => likeness(memory, other));
    const message = "This resembles a proposal of yours that a person rejected, so a person must look at it.";
    return alike && { code: "like_rejected", outcome: reviewIfShared(facts), memoryId: alike.id, message };
  }
  const reason = rejections.get(earlier.id);
  return {
    code: "rejected_before",
    outcome: "refused",
    memoryId: earlier.id,
    message: `A person already rejected this${reason ? `: "${reason}"` : ""}. Propose it again only with a correction.`,
  };
};
