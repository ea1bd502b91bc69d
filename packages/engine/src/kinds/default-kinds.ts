import type { Kind } from "@memwarden/db";

type Row = [Kind["name"], Kind["layer"], Kind["defaultStore"], Kind["halfLifeDays"], Kind["staleWhen"]];

const ROWS: Row[] = [
  ["profile", "permanent", "private", null, "A person changes it"],
  ["rule", "permanent", "team", null, "A person changes it"],
  ["preference", "long_term", "private", 180, "A newer one is stated"],
  ["feedback", "long_term", "private", 120, "Its reason or the model changes"],
  ["goal", "long_term", "team", 60, "It is replaced"],
  ["fact", "long_term", "team", 90, "It is replaced, or its files change"],
  ["decision", "long_term", "team", 365, "It is replaced"],
  ["reference", "long_term", "team", 180, "Its target goes"],
  ["history", "long_term", "team", null, "Never; it is served as a clue, not a rule"],
  ["task", "session", "private", null, "The task ends"],
];

/** The policy that a new team starts with. */
export const DEFAULT_KINDS: Omit<Kind, "teamId">[] = ROWS.map(
  ([name, layer, defaultStore, halfLifeDays, staleWhen]) => ({
    name,
    layer,
    defaultStore,
    halfLifeDays,
    staleWhen,
    lifetimeDays: null,
  }),
);

export const DEFAULT_KIND = "fact";
export const HISTORY_KIND = "history";
export const PROFILE_KIND = "profile";
export const RULE_KIND = "rule";
export const FEEDBACK_KIND = "feedback";
export const PREFERENCE_KIND = "preference";
export const REFERENCE_KIND = "reference";
