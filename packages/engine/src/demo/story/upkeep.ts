import type { Deletion, Upkeep } from "../script";
import { CHECKOUT, STOREFRONT_REPO } from "./cast";

/** What the lead does in the dashboard, apart from reviews. */
export const UPKEEP: Upkeep[] = [
  {
    day: 44,
    key: "deploy-window",
    action: "edit",
    text: "Billing deploys go out Monday to Thursday, before 15:00 UTC.",
  },
  {
    day: 19,
    key: "deploy-window",
    action: "edit",
    text: "Billing deploys go out Monday to Thursday, before 15:00 UTC, and never on the last working day of a month.",
  },
  { day: 33, key: "payouts", action: "confirm" },
  { day: 21, key: "return-window", action: "confirm" },
  { day: 8, key: "wechat-bill", action: "confirm" },
  { day: 26, key: "ftp-export", action: "archive" },
];

export const DELETION: Deletion = {
  day: 5,
  seat: CHECKOUT,
  project: STOREFRONT_REPO,
  path: "app/checkout/three-d-secure.tsx",
  commit: "7c41e9b2d05a8f36c1b7e4a90d2f58b3a6e01c47",
};
