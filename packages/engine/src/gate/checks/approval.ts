import { forKind } from "../../access/reachable-stores";
import type { Check } from "../check";

export const checkApproval: Check = ({ memory, store, ruling, isLikeHidden }) => {
  if (store.decides) return;
  if (memory.layer === "permanent") {
    const message = "Permanent memory always needs a person. It is served to nobody until one approves it.";
    return { code: "permanent", outcome: "pending", message };
  }
  // The writer picks the kind, so a grant for some kinds must cover what is replaced too.
  const replaced = ruling.type === "replaces" ? ruling.rivals : [];
  const isTrusted = [memory, ...replaced].every(({ kind }) => forKind(store, kind).access === "write");
  if (!isTrusted || (isLikeHidden && !store.agent)) {
    const message =
      "Other agents get this once a person approves it. Until then only its author can recall it.";
    return { code: "needs_approval", outcome: "pending", message };
  }
  if (!store.agent) {
    return {
      code: "trusted",
      outcome: "stored",
      message: "A trust grant lets this writer skip review in this store.",
    };
  }
};
