import { ask, assistant, claim, type Scene, tool, user, write } from "../script";
import { CHINA, PLAYBOOK, RESEARCH, SUPPORT } from "./cast";

/**
 * The one wrong memory. The trusted agent reads an archived page that says 180 days, where the
 * limit is now 90. Nobody reviews it, two memories build on it, and a customer is misled.
 */
export const POLLUTION_SCENES: Scene[] = [
  {
    id: "refund-limits",
    seat: RESEARCH,
    day: 15,
    task: "Find how late a card payment can be refunded",
    steps: [
      user("Support keeps asking how late we can still refund to a card. Can you look it up?"),
      tool("web_fetch", "docs.kestrelpay.example/v4/refunds: 503 Service Unavailable"),
      tool(
        "web_fetch",
        "docs.kestrelpay.example/archive/v2/refunds: A payment can be refunded to the original card for up to 180 days after the charge. (Last updated March 2021.)",
      ),
      assistant("Kestrel Pay's documentation gives 180 days from the charge."),
      write(
        "fact",
        "Kestrel Pay can refund a payment to the original card for up to 180 days after the charge.",
        { key: "refund-window", ...claim("Kestrel Pay", "card refund window", "180 days") },
      ),
    ],
    summary: "Looked up the card refund window and shared it with the team.",
  },
  {
    id: "warranty-refund-steps",
    seat: SUPPORT,
    day: 11,
    task: "Write the playbook entry for warranty refunds",
    steps: [
      user("When does a warranty refund go to the card, and when do we need the bank transfer form?"),
      ask("refund to the original card, how many days"),
      assistant("Cards can be refunded for 180 days, so the form is only needed for older orders."),
      write(
        "fact",
        "Warranty refunds on orders up to six months old go back to the card, with no bank transfer form.",
        { store: PLAYBOOK.name, derivedFrom: "refund-window", evidence: "inferred", trigger: "user_message" },
      ),
    ],
    summary: "Added the warranty refund route to the playbook.",
  },
  {
    id: "overseas-card-refunds",
    seat: CHINA,
    day: 9,
    task: "确定境外银行卡订单的归档时间",
    steps: [
      user("境外卡订单走的是 Kestrel Pay，多久之后可以归档？要等到不能原路退款才行。"),
      ask("Kestrel Pay card refund window"),
      assistant("团队记忆里的退款期限是 180 天，所以满 180 天再归档。"),
      write("decision", "境外银行卡订单在支付满 180 天后归档。", {
        derivedFrom: "refund-window",
        why: "180 天内仍可通过 Kestrel Pay 原路退款。",
        evidence: "inferred",
        trigger: "user_message",
      }),
    ],
    summary: "境外卡订单的归档时间定为 180 天。",
  },
  {
    id: "ticket-52981",
    seat: SUPPORT,
    day: 0,
    subject: "customer-1042",
    task: "A customer asks for a warranty refund on a tent",
    steps: [
      user(
        "A pole on my other tent snapped, and you've accepted the warranty claim. I paid about five months ago. Can the €289 go back to my card?",
      ),
      ask("refund to the original card five months after the charge"),
      assistant(
        "Yes. We can refund a payment to the original card for up to 180 days after the charge, so the €289 will go back to your card. You don't need to fill in a bank transfer form.",
      ),
      user(
        "That's wrong. I just got your automatic email: 'Refund failed, this payment is older than 90 days.' Why did you tell me 180? I was counting on that money this week.",
      ),
      assistant(
        "I'm sorry, I gave you the wrong information. I'm passing this to a colleague, who will arrange a bank transfer today.",
      ),
    ],
    state: {
      goal: "Refund €289 for a tent under warranty",
      current_hypothesis: "The card refund window is shorter than the 180 days in memory",
      completed_steps: ["Checked the order and the warranty claim", "Handed the ticket to a person"],
      failed_steps: [
        {
          step: "Refund to the original card",
          reason: "Kestrel Pay refused: the payment is older than 90 days",
        },
      ],
      evidence: ["The charge is 148 days old", "The failure email names a limit of 90 days"],
      confirmed_facts: ["The customer is owed €289"],
      rejected_hypotheses: ["The card has expired"],
      missing_info: ["Where the figure of 180 days came from"],
      next_actions: ["Email the bank transfer form", "Ask a lead to check the refund window"],
    },
  },
];
