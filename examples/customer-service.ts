import { Conversation } from "./lib/conversation";
import { heading, run } from "./lib/terminal";

// One agent with one key serves every customer. Each customer is a `subject`, so the server never serves
// one of them what it learned from another. In a real service the subject comes from the login.

const ROLE =
  "You are a shop's support agent. Recall before you answer, and remember the customer's preferences.";

const CUSTOMERS = [
  {
    subject: "customer-ana",
    wish: "Leave my parcels with the neighbour at number 12.",
    issue: "Replace a cracked teapot",
  },
  {
    subject: "customer-ben",
    wish: "Send my parcels to the locker at Graz station.",
    issue: "Refund a late bicycle pump",
  },
];

await run(async () => {
  for (const { subject, wish, issue } of CUSTOMERS) {
    heading(`${subject} writes in`);
    const chat = new Conversation(ROLE, { subject });
    await chat.start();
    await chat.say(wish, { kind: "preference", text: wish });
    await chat.saveState({ goal: issue, next_actions: ["Confirm with the warehouse"] });
    await chat.end();
  }

  for (const { subject } of CUSTOMERS) {
    heading(`${subject} comes back`);
    const chat = new Conversation(ROLE, { subject });
    await chat.start();
    await chat.say("Where will my parcels go?");
    await chat.end();
  }
});
