import { clipToTokens } from "@memwarden/language/text/tokens";
import { inert } from "../prompt/block";
import type { SessionState } from "./state";

/** In the order in which they matter to whoever carries on, since a tight budget cuts the end. */
const LABELS: Record<keyof SessionState, string> = {
  goal: "Goal",
  next_actions: "Next actions",
  failed_steps: "Tried and failed",
  current_hypothesis: "Current hypothesis",
  rejected_hypotheses: "Ruled out",
  confirmed_facts: "Confirmed",
  missing_info: "Still unknown",
  completed_steps: "Done",
  evidence: "Evidence",
};
/** So that one long list cannot push out the fields after it. */
const FIELD_TOKENS = 300;

export function stateItems(state: SessionState, field: keyof SessionState): string[] {
  return [state[field] ?? []]
    .flat()
    .map((value) => (typeof value === "string" ? value : `${value.step} (${value.reason})`));
}

export function stateLines(state: SessionState): string[] {
  return Object.entries(LABELS).flatMap(([field, label]) => {
    const text = stateItems(state, field as keyof SessionState).join("; ");
    return text ? `- ${label}: ${clipToTokens(inert(text), FIELD_TOKENS)}` : [];
  });
}
