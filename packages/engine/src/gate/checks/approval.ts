import type { Check } from "../check";

export const checkApproval: Check = ({ memory, store }) => {
  if (store.decides) return;
  if (memory.layer === "permanent") {
    const message = "Permanent memory always needs a person. It is served to nobody until one approves it.";
    return { code: "permanent", outcome: "pending", message };
  }
  if (store.access !== "write") {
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
