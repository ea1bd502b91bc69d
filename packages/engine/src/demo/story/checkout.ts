import { ask, assistant, claim, type Scene, slip, stated, tool, user, write } from "../script";
import { CHECKOUT, STOREFRONT_REPO as project } from "./cast";

export const CHECKOUT_SCENES: Scene[] = [
  {
    id: "checkout-kickoff",
    seat: CHECKOUT,
    day: 60,
    project,
    task: "Plan the one-page checkout",
    steps: [
      user(
        "I'm the frontend developer for cart and checkout. Show me phone screenshots before desktop ones. This quarter we want mobile conversion from 2.1% to 2.6%.",
      ),
      stated("profile", "Works with the frontend developer who owns the cart and checkout pages."),
      stated("preference", "Wants phone screenshots before desktop ones in every review."),
      stated("goal", "Raise mobile checkout conversion from 2.1% to 2.6% this quarter."),
      user(
        "Guest checkout stays the default; forced sign-up lost us a fifth of buyers. Every step must work by keyboard and screen reader. Designs are in Figma, Checkout 2.0.",
      ),
      stated("decision", "Guest checkout is the default, and an account is offered after payment.", {
        why: "Forced sign-up lost a fifth of buyers.",
      }),
      stated("rule", "Every checkout step must work with a keyboard alone and with a screen reader."),
      stated("reference", "The checkout designs are in the Figma project Checkout 2.0."),
    ],
    summary: "Agreed the goal and the constraints of the one-page checkout.",
  },
  {
    id: "shipping-and-stock",
    seat: CHECKOUT,
    day: 52,
    task: "Show shipping costs and stock in the cart",
    steps: [
      user(
        "Shipping is free from €60. Stock is held for 15 minutes once checkout starts. One discount code per order, since stacked codes sold tents below cost.",
      ),
      stated(
        "fact",
        "Shipping is free for orders of €60 or more.",
        claim("shipping", "free threshold", "€60"),
      ),
      stated(
        "fact",
        "Stock is reserved for 15 minutes once checkout starts.",
        claim("stock reservation", "duration", "15 minutes"),
      ),
      stated("decision", "An order takes one discount code at most.", {
        why: "Stacked codes sold tents below cost.",
      }),
      user("Add a banner for TRAIL15 too: 15% off backpacks, for the next six weeks."),
      stated("fact", "The code TRAIL15 gives 15% off backpacks.", { expiresInDays: -30 }),
      assistant("The cart shows the amount left to free shipping, and the banner is behind a flag."),
    ],
    summary: "The cart now shows shipping progress, the stock timer and the backpack promotion.",
  },
  {
    id: "safari-3ds-blank",
    seat: CHECKOUT,
    day: 41,
    project,
    task: "Fix the blank 3-D Secure screen on iPhones",
    steps: [
      user("iPhone buyers get a blank box at the bank's verification step."),
      tool(
        "playwright",
        "webkit: challenge iframe blocked from reading its cookie. chromium: passed. With full-page redirect: both passed.",
      ),
      write("fact", "Safari blocks the cookie that the 3-D Secure challenge needs inside an iframe."),
      user(
        "Use the redirect everywhere, one path is easier to test. It cost us about 230 orders in four days. And you only ran Chromium before merging: run WebKit too, half our buyers are on iPhones.",
      ),
      stated("decision", "3-D Secure uses a full-page redirect in every browser.", {
        why: "The iframe fails in Safari, and one path is easier to test.",
        anchors: ["app/checkout/three-d-secure.tsx"],
      }),
      stated("history", "A blank 3-D Secure screen on iPhones cost about 230 orders in four days."),
      stated("feedback", "Checkout changes are tested in WebKit as well as Chromium.", {
        why: "Half of the buyers use an iPhone.",
        howToApply: "Run both Playwright projects before opening a pull request.",
      }),
    ],
    state: {
      goal: "Let iPhone buyers finish 3-D Secure",
      current_hypothesis: "Safari's tracking prevention blocks the bank's cookie",
      completed_steps: ["Reproduced it in WebKit", "Switched to a full-page redirect"],
      failed_steps: [
        {
          step: "Request access through the Storage Access API",
          reason: "The bank's page would have to call it",
        },
      ],
      evidence: ["96% of abandoned challenges came from Safari"],
      confirmed_facts: ["The redirect works in both engines"],
      rejected_hypotheses: ["Our content security policy blocks the frame"],
      missing_info: ["Whether in-app browsers keep the cart across the redirect"],
      next_actions: ["Watch the challenge completion rate for a week"],
    },
    summary: "Replaced the 3-D Secure iframe with a redirect. Completion on iPhones is back to normal.",
  },
  {
    id: "shipping-threshold",
    seat: CHECKOUT,
    day: 28,
    task: "Update the free shipping threshold",
    steps: [
      user(
        "Carrier rates went up, so free shipping starts at €75 from today. Gift cards don't count towards it.",
      ),
      stated("fact", "Shipping is free for orders of €75 or more.", {
        ...claim("shipping", "free threshold", "€75"),
        why: "Carrier rates rose.",
      }),
      stated("fact", "Gift cards do not count towards the free shipping threshold."),
      slip("An order takes one discount code at most."),
      tool("analytics", "Experiment cart-countdown, day 2: +4% conversion, 380 sessions, p = 0.41."),
      write("fact", "A countdown timer in the cart raises conversion by 4%.", {
        evidence: "inferred",
        review: { reject: "Two days and 380 sessions show nothing. Wait for the full experiment." },
      }),
    ],
    summary: "Raised the threshold in the cart, the banner and the emails.",
  },
  {
    id: "checkout-speed",
    seat: CHECKOUT,
    day: 12,
    project,
    task: "Speed up the payment page",
    steps: [
      tool(
        "lighthouse",
        "Payment page LCP 3.4 s on mobile. The chat widget blocks the main thread for 1.1 s. Without it: 1.9 s.",
      ),
      write(
        "history",
        "Removing the chat widget cut the payment page's mobile load from 3.4 to 1.9 seconds.",
      ),
      user(
        "Keep it off. Only Kestrel Pay's script may load there; anything else can read the form. And stop writing 'Something went wrong': tell buyers what to do next.",
      ),
      stated("decision", "The payment page loads no third-party script except Kestrel Pay's.", {
        why: "Any other script slows the page and can read the form.",
      }),
      stated("feedback", "Payment error messages tell the buyer what to do next.", {
        why: "A generic error gives nobody a reason to try again.",
        howToApply: "Map each decline code to an action, such as trying another card.",
      }),
    ],
    summary: "The payment page loads in 1.9 s on mobile.",
  },
  {
    id: "sale-readiness",
    seat: CHECKOUT,
    day: 2,
    task: "Prepare checkout for the members' sale",
    steps: [
      user("People time out during bank verification. Hold stock for 20 minutes instead."),
      ask("how long is stock reserved"),
      stated("fact", "Stock is reserved for 20 minutes once checkout starts.", {
        ...claim("stock reservation", "duration", "20 minutes"),
        why: "Buyers ran out of time during bank verification.",
        review: "wait",
      }),
      user("The sale code is CLUB20, 20% off for Trail Club members, until the sale ends next week."),
      stated("fact", "The code CLUB20 gives Trail Club members 20% off during the members' sale.", {
        expiresInDays: 5,
      }),
      tool("grep", "emails/abandoned-cart.html: 'Free shipping on orders over €50!'"),
      write("fact", "Shipping is free for orders of €50 or more.", {
        ...claim("shipping", "free threshold", "€50"),
        evidence: "inferred",
        review: "wait",
      }),
    ],
    summary: "Set up the sale code, and proposed a longer stock reservation.",
  },
];
