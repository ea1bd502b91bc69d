import { isServedIn } from "../../access/scope";
import { claimsDiffer } from "../../memories/claims";
import { isPromptBlock } from "../../prompt/read-back";
import type { Check } from "../check";
import { stillStands } from "./still-stands";

export const checkEcho: Check = (facts) => {
  const { memory, store, namesStore, echoed, ruling } = facts;
  const message =
    "This repeats what was just recalled, and repetition is not evidence. Write only what is new.";
  if (isPromptBlock(memory.version.text)) return { code: "echo", outcome: "duplicate", message };
  // A new value for an attribute is an update, however familiar its words.
  if (ruling.type !== "unopposed") return;

  const isSharing = namesStore && !store.agent;
  const original = echoed.find(
    (other) =>
      stillStands(other, facts) &&
      isServedIn(other, memory) &&
      !claimsDiffer(other, memory) &&
      !(isSharing && other.storeId !== store.id),
  );
  return original && { code: "echo", outcome: "duplicate", memoryId: original.id, message };
};
