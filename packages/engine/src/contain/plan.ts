import { z } from "zod";
import { id, sentence, time } from "../fields";
import { contentFields } from "../memories/content";

const ofMemory = {
  memoryId: id,
  descendants: z.array(id).max(1_000).default([]).describe("Are quarantined with it"),
};

export const planSchema = z.discriminatedUnion("action", [
  z.object({ action: z.enum(["quarantine", "revert"]), ...ofMemory }),
  z.object({
    action: z.literal("correct"),
    ...ofMemory,
    text: contentFields.text,
    value: contentFields.value,
  }),
  z.object({
    action: z.literal("sweep"),
    writer: z.union([
      z.strictObject({ agentId: id }),
      z.strictObject({ keyId: id }),
      z.strictObject({ sessionId: id }),
      z.strictObject({ changesetId: id }),
    ]),
    from: time.optional(),
    to: time.optional(),
  }),
  z.object({ action: z.literal("rollback"), storeId: id, at: time }),
  z.object({ action: z.literal("freeze") }),
]);
export type Plan = z.infer<typeof planSchema>;

export const reasonField = sentence.optional().describe("Exposed sessions are told it");
