import { Conversation } from "./lib/conversation";
import { heading, run } from "./lib/terminal";

// A coding assistant that is told about a project once. Its second session starts with no chat history,
// and still knows the conventions, what failed and what comes next.

const ROLE =
  "You are a coding assistant. Recall before you answer, and remember what the developer teaches you.";
const project = "example.com/acme/shop";

await run(async () => {
  heading("First session");
  const first = new Conversation(ROLE, { project });
  await first.start("Fix the flaky checkout test");
  await first.say("Always install packages with pnpm in this repository.", {
    kind: "feedback",
    text: "Always install packages with pnpm in this repository.",
  });
  // A decision goes to the team's store, so other agents get it only once a person approves.
  await first.say("We decided to store prices as integer cents, because floats broke the totals.", {
    kind: "decision",
    text: "We decided to store prices as integer cents.",
    why: "Floats broke the totals",
  });
  await first.saveState({
    goal: "Fix the flaky checkout test",
    failed_steps: [{ step: "Raise the timeout", reason: "It still fails one run in ten" }],
    next_actions: ["Freeze the clock in the coupon fixture"],
  });
  await first.end();

  heading("Second session");
  const second = new Conversation(ROLE, { project });
  await second.start();
  await second.say("How do I install packages?");
  await second.say("How do we store prices?");
  await second.end();
});
