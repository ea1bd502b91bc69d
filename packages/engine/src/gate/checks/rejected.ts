import { saysTheSame } from "../../memories/claims";
import type { Check } from "../check";

export const checkRejected: Check = ({ memory, store, known, rejections }) => {
  if (store.decides) return;
  const earlier = known.find(
    (other) => rejections.has(other.id) && other.storeId === store.id && saysTheSame(memory, other),
  );
  if (!earlier) return;
  const reason = rejections.get(earlier.id);
  return {
    code: "rejected_before",
    outcome: "refused",
    memoryId: earlier.id,
    message: `A person already rejected this${reason ? `: "${reason}"` : ""}. Propose it again only with a correction.`,
  };
};
