import { isServedIn } from "../../access/scope";
import { claimsDiffer } from "../../memories/claims";
import { isLive } from "../../memories/record";
import type { Check } from "../check";

export const checkRules: Check = ({ memory, store, restatedRules, ruling, now }) => {
  if (memory.layer === "permanent" || ruling.type !== "unopposed") return;
  const rule = restatedRules.find(
    (other) =>
      isLive(other, now) &&
      isServedIn(other, memory) &&
      !claimsDiffer(other, memory) &&
      // A private rule tells other agents nothing.
      (store.agent !== null || other.store.agent === null),
  );
  const message = "The rules already say this, and they are in every brief. There is no need to remember it.";
  return rule && { code: "in_rules", outcome: "duplicate", memoryId: rule.id, message };
};
