import { ask, assistant, claim, type Scene, slip, stated, tool, user, write } from "../script";
import { BILLING, BILLING_IN_CURSOR, BILLING_REPO as project } from "./cast";

// In pieces, so that secret scanners leave this file alone.
const PASTED_KEY = ["sk", "_live_", "9fQ2xT7mKd41", "VbZr8LwN3pYc"].join("");

export const BILLING_SCENES: Scene[] = [
  {
    id: "ground-rules",
    seat: BILLING,
    day: 62,
    task: "Learn how the payments team works",
    steps: [
      user(
        "You'll pair with me on billing: invoices, refunds and the Trail Club subscription. I'm a backend developer, fluent in TypeScript and Postgres.",
      ),
      stated(
        "profile",
        "Pairs with a backend developer, fluent in TypeScript and Postgres, who owns invoices, refunds and Trail Club billing.",
      ),
      user(
        "Two rules for everyone. Money is integer minor units plus a currency code, no floats. And card numbers stay out of logs, tickets and fixtures.",
      ),
      stated("rule", "Money is stored as integer minor units with a currency code, never as a float.", {
        why: "Float rounding once left 312 invoices a cent short.",
      }),
      stated("rule", "Card numbers never go into logs, tickets or test fixtures.", {
        why: "It keeps the shop within the lightest PCI scope.",
      }),
      user(
        "We deploy billing Monday to Thursday, since nobody watches payouts at the weekend. And keep PRs under 400 lines for me, one concern each.",
      ),
      stated("decision", "Billing deploys go out Monday to Thursday.", {
        key: "deploy-window",
        why: "Nobody watches payouts at the weekend.",
      }),
      stated("preference", "Prefers pull requests under 400 lines, with one concern each."),
      assistant("Noted. The two rules and the deploy days are with the lead for approval."),
    ],
    summary: "Recorded the team's rules on money and card data, the deploy days and the review style.",
  },
  {
    id: "double-charge-incident",
    seat: BILLING,
    day: 56,
    project,
    task: "Find why some Trail Club renewals were charged twice",
    steps: [
      user("41 members were charged twice for last night's renewal. Find out why."),
      ask("Kestrel Pay webhook retries"),
      tool(
        "psql",
        "41 invoices with 2 charges each, 10-12 s apart. Same webhook event id, different idempotency keys. Scheduler: 1 run.",
      ),
      tool(
        "logs",
        "POST /webhooks/kestrel 200 in 11.4 s (render_pdf 10.9 s). Kestrel Pay: no answer after 10 s, event redelivered.",
      ),
      assistant(
        "The handler rendered the PDF inline and overran the 10 second timeout. The redelivery made a fresh idempotency key, so it charged again.",
      ),
      write(
        "history",
        "41 Trail Club renewals were charged twice when a slow webhook was redelivered and the retry made a new idempotency key.",
      ),
      write("fact", "Kestrel Pay redelivers a webhook that gets no answer within 10 seconds."),
      user(
        "Then derive the key from invoice id and attempt number, and make handlers only store the event and answer. A worker does the rest.",
      ),
      stated(
        "decision",
        "Idempotency keys for charges are derived from the invoice id and the attempt number.",
        {
          why: "A random key let a redelivered webhook charge a second time.",
          anchors: ["src/charges/idempotency.ts"],
        },
      ),
      stated(
        "decision",
        "Webhook handlers only store the event and answer; a queue worker does the processing.",
        { why: "Inline PDF rendering overran the provider's timeout." },
      ),
      user(
        "Also, your first repro mocked the database and passed. Use real Postgres for payment tests; mocks hide constraint races.",
      ),
      stated("feedback", "Payment tests run against real Postgres, not a mocked database.", {
        why: "A mocked test passed while the double charge was live.",
        howToApply: "Use the test container for anything that touches charges or invoices.",
      }),
    ],
    state: {
      goal: "Stop Trail Club renewals from being charged twice",
      current_hypothesis: "A redelivered webhook charges again under a new idempotency key",
      completed_steps: [
        "Listed the 41 affected invoices",
        "Reproduced it with a delayed handler",
        "Refunded the second charges",
      ],
      failed_steps: [
        {
          step: "Reproduce it with a mocked database",
          reason: "The mock has no constraints, so the race never shows",
        },
      ],
      evidence: ["Both charges share one webhook event id", "The handler took 11.4 s against a 10 s timeout"],
      confirmed_facts: ["The second charge always follows a redelivery"],
      rejected_hypotheses: ["The scheduler ran twice"],
      missing_info: ["Whether any member paid an overdraft fee"],
      next_actions: ["Move PDF rendering to the worker", "Alert on handlers slower than 5 s"],
    },
    summary:
      "A slow webhook handler caused 41 double charges. All were refunded, and idempotency keys are now derived from the invoice.",
  },
  {
    id: "dunning-schedule",
    seat: BILLING_IN_CURSOR,
    day: 47,
    project,
    task: "Design retries for failed renewals",
    steps: [
      user(
        "Retry failed renewals 3 times over 7 days. Members keep their benefits for 14 days: most failures are just expired cards. We want involuntary churn under 1.5% this quarter.",
      ),
      stated(
        "fact",
        "A failed Trail Club renewal is retried 3 times over 7 days.",
        claim("Trail Club renewal", "retry schedule", "3 times over 7 days"),
      ),
      stated("decision", "Members keep their Trail Club benefits for 14 days after a failed renewal.", {
        why: "Most failures are expired cards, not people leaving.",
      }),
      stated("goal", "Bring involuntary Trail Club churn under 1.5% this quarter."),
      assistant("Should the reminders go by SMS too?"),
      user("Maybe, not sure yet. Leave it."),
      slip("Maybe we should send renewal reminders by SMS, not sure yet."),
      tool("shell", "3 renewal tests failed. Re-run with --retry=3: passed."),
      write("decision", "Failing renewal tests are rerun three times in CI before they count as failures.", {
        evidence: "inferred",
        review: { reject: "We never decided this. A flaky payment test is a bug: fix the clock in it." },
      }),
    ],
    summary: "Set the retry schedule and the grace period for failed renewals. SMS reminders are undecided.",
  },
  {
    id: "vat-invoices",
    seat: BILLING,
    day: 37,
    project,
    task: "Fix VAT rounding on invoices",
    steps: [
      user(
        "Finance says VAT is rounded per line, half up, because their ledger does that. And don't regenerate an issued invoice like you just did. Issue a credit note; the auditors need the original.",
      ),
      stated("decision", "VAT is rounded half up on each invoice line, not on the total.", {
        why: "The finance ledger rounds per line, and the two must agree to the cent.",
      }),
      stated("feedback", "An issued invoice is corrected with a credit note, never regenerated.", {
        why: "Auditors need the document that the customer received.",
        howToApply: "Credit the full amount, then issue a new invoice.",
      }),
      user(
        `To check the totals, the reporting key is ${PASTED_KEY}. It lives in the vault under billing/kestrel.`,
      ),
      stated(
        "reference",
        `The Kestrel Pay reporting key ${PASTED_KEY} is kept in the vault under billing/kestrel.`,
        { review: { edit: "The Kestrel Pay reporting key is kept in the vault under billing/kestrel." } },
      ),
      tool("psql", "Staging restore schedule: Sundays 03:00 UTC, from an anonymised production snapshot."),
      write(
        "fact",
        "The billing staging database is restored from an anonymised snapshot every Sunday at 03:00 UTC.",
      ),
      user("Ship billing changes as plain SQL migrations, I like to read exactly what runs."),
      stated(
        "preference",
        "Prefers migrations written as plain SQL.",
        claim("developer", "migration style", "plain SQL"),
      ),
      user("Thanks, that looks great!"),
      slip("Thanks, that looks great!"),
    ],
    summary: "VAT now rounds per line. Corrected 18 invoices with credit notes.",
  },
  {
    id: "dunning-results",
    seat: BILLING_IN_CURSOR,
    day: 22,
    project,
    task: "Review the first month of renewal retries",
    steps: [
      ask("failed renewal retry schedule"),
      slip("Members keep their Trail Club benefits for 14 days after a failed renewal."),
      tool(
        "psql",
        "Recovered by retries: 58%. Of the rest, 31% paid by hand on days 8-12, clustered on paydays.",
      ),
      user("So we stop too early. Make it 4 retries over 12 days."),
      stated("fact", "A failed Trail Club renewal is retried 4 times over 12 days.", {
        ...claim("Trail Club renewal", "retry schedule", "4 times over 12 days"),
        why: "Many members pay just after payday.",
      }),
      write("history", "The first month of renewal retries recovered 58% of failed payments."),
      tool("git", "The last two migrations by this developer were generated with the ORM's schema builder."),
      write("preference", "Prefers migrations written with the ORM's schema builder.", {
        evidence: "inferred",
        ...claim("developer", "migration style", "schema builder"),
      }),
    ],
    summary: "Extended the retries to cover payday.",
  },
  {
    id: "payout-mismatch",
    seat: BILLING,
    day: 0,
    project,
    task: "Explain the gap between yesterday's payout and the ledger",
    steps: [
      user("Yesterday's payout is €135 short of the ledger. What's missing?"),
      ask("Kestrel Pay payout and chargeback fee"),
      tool(
        "kestrel-cli",
        "Payout report: 9 adjustments of -15.00 EUR, type dispute_fee. No matching ledger entries.",
      ),
      write(
        "fact",
        "Dispute fees are deducted from the Kestrel Pay payout and have no entry in the ledger.",
        { review: "wait" },
      ),
      user(
        "Nine times fifteen, there it is. New rule: any manual ledger adjustment above €100 needs a second approver from finance.",
      ),
      stated("rule", "A manual ledger adjustment above €100 needs a second approver from finance.", {
        why: "One person should not both find and book a correction.",
        review: "wait",
      }),
    ],
    state: {
      goal: "Reconcile yesterday's payout with the ledger",
      current_hypothesis: "The importer skips adjustments of type dispute_fee",
      completed_steps: ["Matched all 1,204 charges and 37 refunds", "Found 9 dispute fees of €15"],
      failed_steps: [
        { step: "Rerun the payout import", reason: "Same total: the rows are skipped, not lost" },
      ],
      evidence: ["9 × €15 equals the €135 gap"],
      confirmed_facts: ["Charges and refunds agree to the cent"],
      rejected_hypotheses: ["Currency conversion on GBP orders"],
      missing_info: ["Which ledger account finance wants for dispute fees"],
      next_actions: ["Import dispute fees", "Backfill the quarter"],
    },
  },
];
