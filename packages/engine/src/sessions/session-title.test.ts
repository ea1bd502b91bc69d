import { expect, test } from "vitest";
import { sessionTitle } from "./session-title";

const name = "3f1c2b9e-7d54-4c1a-9d0e-5b6a7c8d9e0f";

test.each([
  [{ goal: "Fix the refunds" }, "Goal: Look at the logs", "Fix the refunds"],
  [null, "Goal: Look at the logs\nDone: Read them", "Look at the logs"],
  [null, "目标：核对手续费\n已完成：微信支付", "核对手续费"],
  [{}, "Sent the auditors their export.\nNext: Wait", "Sent the auditors their export."],
  [null, "", name],
])("a session with the state %j and the summary %j is called %j", (state, summary, title) => {
  expect(sessionTitle({ state, summary, name })).toBe(title);
});
