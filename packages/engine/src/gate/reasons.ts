import type { MemoryVersion } from "@memwarden/db";
import { z } from "zod";

export const reasonSchema = z.object({
  code: z.string(),
  message: z.string().describe("A sentence that the agent can act on"),
  memoryId: z.string().optional().describe("The existing memory that the reason is about"),
  cue: z.string().optional().describe("The words that raised it"),
});
export type Reason = z.infer<typeof reasonSchema>;

/** Doubts that a memory carries with it, so that every reader is warned. */
const FLAG_CODES = new Set(["hedged", "in_progress", "chatter", "unconfirmed", "derivable", "instruction"]);

export function flagsFor(reasons: Reason[]): string[] {
  return reasons.map((reason) => reason.code).filter((code) => FLAG_CODES.has(code));
}

export function reasonsOf(version: Pick<MemoryVersion, "reasons">): Reason[] {
  return version.reasons as Reason[];
}
