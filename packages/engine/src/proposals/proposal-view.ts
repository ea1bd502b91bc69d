import { z } from "zod";
import { reasonSchema, reasonsOf } from "../gate/reasons";
import { memorySchema, memoryView } from "../memories/memory-view";
import { withVersion } from "../memories/versions";
import { PROPOSAL_STATUSES } from "../vocabulary";
import type { ProposalRecord } from "./proposal-record";

export const proposalSchema = memorySchema
  .omit({
    status: true,
    strength: true,
    validFrom: true,
    validTo: true,
    supersededById: true,
    heldById: true,
    approvedAt: true,
  })
  .omit({ lastVerifiedAt: true, lastUsedAt: true, useCount: true })
  .extend({
    memoryId: z.string(),
    status: z.enum(PROPOSAL_STATUSES),
    reasons: z.array(reasonSchema).describe("What the gate said"),
    replacesVersionId: z.string().nullable(),
    reason: z.string().nullable().describe("The reviewer's"),
    decidedBy: z.string().nullable(),
    decidedAt: z.date().nullable(),
  });
export type ProposalView = z.infer<typeof proposalSchema>;

export function proposalView(
  { memory, version, decidedBy, ...proposal }: ProposalRecord,
  now: Date,
): ProposalView {
  return proposalSchema.parse({
    ...memoryView(withVersion(memory, version), now),
    ...proposal,
    agentId: version.agentId,
    reasons: reasonsOf(version),
    decidedBy: decidedBy?.name ?? null,
  });
}
