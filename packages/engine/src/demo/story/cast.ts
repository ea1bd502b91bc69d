// Fernhill Outdoor, its suppliers and its customers are fictional.

/** An agent at one of its tools, which is to say one key. */
export interface Seat {
  tool: string;
  model: string;
  /** The hour, in UTC, at which its working day starts. */
  opensAt: number;
}

interface DemoAgent {
  name: string;
  roles: string[];
  seats: [Seat, ...Seat[]];
  /** Writes to the team's store without review. */
  isTrusted?: boolean;
}

export const BILLING: Seat = { tool: "claude-code", model: "claude-sonnet-4-5", opensAt: 9 };
export const BILLING_IN_CURSOR: Seat = { tool: "cursor", model: "gpt-5", opensAt: 9 };
export const CHECKOUT: Seat = { tool: "codex", model: "gpt-5-codex", opensAt: 10 };
export const RESEARCH: Seat = { tool: "claude-code", model: "claude-haiku-4-5", opensAt: 8 };
export const SUPPORT: Seat = { tool: "custom", model: "gpt-5-mini", opensAt: 8 };
export const CHINA: Seat = { tool: "cursor", model: "qwen3-coder", opensAt: 2 };

export const AGENTS: DemoAgent[] = [
  { name: "billing-engineer", roles: ["engineering"], seats: [BILLING, BILLING_IN_CURSOR] },
  { name: "checkout-engineer", roles: ["engineering"], seats: [CHECKOUT] },
  { name: "docs-researcher", roles: ["research"], seats: [RESEARCH], isTrusted: true },
  { name: "support-assistant", roles: ["support"], seats: [SUPPORT] },
  { name: "支付对账助手", roles: ["engineering", "finance"], seats: [CHINA] },
];

export const BILLING_REPO = "fernhill/billing";
export const STOREFRONT_REPO = "fernhill/storefront";

export const PLAYBOOK = {
  name: "support-playbook",
  description: "What we tell customers. Every agent reads it; support agents propose to it.",
  defaultAccess: "read",
};
