import { assistant, type Scene, stated, tool, user, write } from "../script";
import { BILLING, CHECKOUT, RESEARCH } from "./cast";

/** Memory that goes stale: a change that others rested on, a doubtful update, and corrections that nobody saved. */
export const STALENESS_SCENES: Scene[] = [
  {
    id: "order-emails",
    seat: CHECKOUT,
    day: 45,
    task: "Document how order emails go out",
    steps: [
      tool(
        "shell",
        "mail: provider=Mailhorn, limit=600/min, templates=hosted, bounces=/webhooks/mail, log retention=30d",
      ),
      write("fact", "Order emails are sent through Mailhorn."),
      write("fact", "Mailhorn accepts at most 600 emails a minute.", { key: "mail-limit" }),
      write("reference", "The email templates are kept in the Mailhorn dashboard."),
      write("fact", "Mailhorn suppresses an address after two hard bounces."),
      write("fact", "A missing order confirmation can be traced in the Mailhorn activity log."),
      assistant("To leave room for order confirmations, I would send campaigns at 500 a minute."),
      write("decision", "Sale announcements go out in batches of 500 a minute.", {
        derivedFrom: "mail-limit",
        why: "It leaves room under the limit for order confirmations.",
      }),
      write("history", "A Mailhorn outage once delayed 900 order confirmations by two hours."),
    ],
    summary: "Recorded the email provider, its limits and where the templates live.",
  },
  {
    id: "email-provider-switch",
    seat: CHECKOUT,
    day: 3,
    task: "Finish the switch of email provider",
    steps: [
      tool("shell", "deploy storefront: ok. Test order 88213: confirmation delivered by Larkpost in 2 s."),
      write("fact", "Order emails moved from Mailhorn to Larkpost.", {
        why: "Larkpost keeps its data in the EU.",
      }),
    ],
    summary: "Order emails now go through Larkpost.",
  },
  {
    id: "gift-card-terms",
    seat: RESEARCH,
    day: 43,
    task: "Summarise the gift card terms",
    steps: [
      tool("wiki", "Gift cards: valid for 24 months, online and in the Rotterdam shop."),
      write("fact", "Gift cards are valid for 24 months. They can be spent online or in the Rotterdam shop."),
    ],
    summary: "Recorded how long gift cards last.",
  },
  {
    id: "terms-of-sale",
    seat: RESEARCH,
    day: 4,
    task: "Check the new terms of sale",
    steps: [
      tool("web_fetch", "fernhill.example/terms, section 9: Gift cards are valid for 36 months."),
      write("fact", "Gift cards are valid for 36 months."),
    ],
    summary: "The terms of sale give gift cards a longer life than the wiki did.",
  },
  {
    id: "invoice-export",
    seat: BILLING,
    day: 6,
    task: "Export last month's invoices for the auditors",
    steps: [
      user("The auditors need last month's invoices as one export."),
      assistant("The export bucket is fernhill-exports, so I'll upload it there."),
      user("No, the export bucket is fernhill-finance-exports"),
      assistant("Uploaded. Do they need the VAT report too?"),
      user("They signed off the VAT report yesterday."),
      stated("fact", "The auditors signed off the VAT report yesterday.", { store: "private" }),
    ],
    summary: "Sent the auditors their export.",
  },
];
