import type { z } from "zod";
import type { Context } from "../context";
import { scopeFields } from "../fields";
import { rebaseProposals } from "../files/rebase-proposals";
import { requireStatus } from "../memories/decide-on-memory";
import { lockMemory } from "../memories/ledger";
import { releaseHeld } from "../memories/release-held";
import { admitApproved } from "./admit-approved";
import { type DecisionResult, decideProposal, decisionInput } from "./decide-proposal";
import { narrowed } from "./narrow";
import { prospectOf, replacesField, requireUnchanged } from "./proposal-record";

export const approveInput = decisionInput.extend({
  replaces: replacesField,
  project: scopeFields.project.describe("Approves it for this project only"),
  subject: scopeFields.subject.describe("Approves it for this subject only"),
});

export function approveProposal(
  context: Context,
  input: z.infer<typeof approveInput>,
): Promise<DecisionResult> {
  return lockMemory(context, async (context) => {
    const result = await approve(context, input);
    await rebaseProposals(context, result.memoryId);
    return result;
  });
}

function approve(context: Context, input: z.infer<typeof approveInput>): Promise<DecisionResult> {
  return decideProposal(context, { ...input, status: "approved" }, async (context, ledger, proposed) => {
    const proposal = narrowed(proposed, input);
    const { memory } = proposal;
    requireStatus(memory, context.now(), ["pending", "active"]);
    const prospect = await prospectOf(context, proposal);
    requireUnchanged(proposal, prospect, input.replaces);

    await admitApproved(ledger, proposal, prospect.neighbours, context.now());
    await releaseHeld(ledger, memory);
  });
}
