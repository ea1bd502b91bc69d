import type { Check } from "../check";

export const checkTask: Check = ({ memory }) => {
  if (memory.layer !== "session") return;
  return {
    code: "task",
    outcome: "session_only",
    message: "This kind lasts only as long as the task, so it stays in the session.",
  };
};
