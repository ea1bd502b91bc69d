import type { Session } from "@memwarden/db";
import { z } from "zod";
import { scrub } from "../scrub";
import { STATE_FIELDS } from "../vocabulary";

const line = z.string().max(4_000);
const lines = z.array(line).max(200).optional();

/** Strict, because a misspelt field would otherwise be lost without a word. */
export const sessionState = z.strictObject(
  {
    goal: line.optional(),
    current_hypothesis: line.optional(),
    completed_steps: lines,
    failed_steps: z
      .array(z.strictObject({ step: line, reason: line }))
      .max(200)
      .optional(),
    evidence: lines,
    confirmed_facts: lines,
    rejected_hypotheses: lines,
    missing_info: lines,
    next_actions: lines,
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `No field "${issue.keys[0]}". The fields are ${STATE_FIELDS.join(", ")}`
        : undefined,
  },
);
export type SessionState = z.infer<typeof sessionState>;

export function stateOf(session: Pick<Session, "state">): SessionState {
  return (session.state ?? {}) as SessionState;
}

export function scrubState(state: SessionState): SessionState {
  return JSON.parse(JSON.stringify(state), (_, value: unknown) =>
    typeof value === "string" ? scrub(value) : value,
  );
}
