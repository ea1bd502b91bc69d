import type { z } from "zod";
import type { Context } from "../context";
import { admit, approval } from "../memories/admit";
import { requireStatus } from "../memories/decide-on-memory";
import { makeCurrent } from "../memories/make-current";
import { releaseHeld } from "../memories/release-held";
import { type DecisionResult, decideProposal, decisionInput } from "./decide-proposal";
import { prospectOf, replacesField, requireUnchanged } from "./proposal-record";

export const approveInput = decisionInput.extend({
  replaces: replacesField,
});

export function approveProposal(
  context: Context,
  input: z.infer<typeof approveInput>,
): Promise<DecisionResult> {
  return decideProposal(context, { ...input, status: "approved" }, async (context, ledger, proposal) => {
    const { memory, version } = proposal;
    requireStatus(memory, context.now(), ["pending", "active"]);
    const prospect = await prospectOf(context, proposal);
    requireUnchanged(proposal, prospect, input.replaces);

    makeCurrent(ledger, memory, version, { also: approval(context.now()), action: "proposal.approved" });
    await admit(ledger, memory, prospect.neighbours);
    await releaseHeld(ledger, memory);
  });
}
