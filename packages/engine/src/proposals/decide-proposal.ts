import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context, PersonContext } from "../context";
import { EngineError } from "../errors";
import { id, sentence } from "../fields";
import { requireDecider } from "../memories/decide-on-memory";
import { changeMemory, type Ledger } from "../memories/ledger";
import { scrub } from "../scrub";
import { findVisibleProposal, type ProposalRecord } from "./proposal-record";

export const decisionInput = z.object({ id, reason: sentence.optional().describe("The author can read it") });

export const decisionResult = z.object({
  id: z.string(),
  memoryId: z.string(),
  status: z.enum(["approved", "rejected"]),
});
export type DecisionResult = z.infer<typeof decisionResult>;

/** The frame of approving and rejecting. Of two people deciding at once, the second is told so. */
export async function decideProposal(
  context: Context,
  { id, reason, status }: z.infer<typeof decisionInput> & Pick<DecisionResult, "status">,
  apply: (context: PersonContext, ledger: Ledger, proposal: ProposalRecord) => Promise<void> | void,
): Promise<DecisionResult> {
  requirePerson(context, "approve");
  return changeMemory(context, async (context, ledger) => {
    const proposal = await findVisibleProposal(context, id);
    await requireDecider(context, proposal.memory.storeId);
    if (proposal.status !== "pending") throw new EngineError("CONFLICT", alreadyDecided(proposal));

    await context.db.proposal.updateMany({
      where: { id },
      data: {
        status,
        reason: scrub(reason) || null,
        decidedById: context.actor.id,
        decidedAt: context.now(),
      },
    });
    await apply(context, ledger, proposal);
    return { id, memoryId: proposal.memoryId, status };
  });
}

function alreadyDecided({ status, decidedBy }: ProposalRecord): string {
  if (status === "replaced") return "This proposal was edited since. Decide the one that took its place.";
  if (status === "withdrawn") return "This proposal has been withdrawn, so there is nothing to decide.";
  if (status === "merged")
    return "The same statement is already approved, so there is nothing left to decide.";
  return `${decidedBy?.name ?? "Somebody"} has already ${status} this proposal. Reload the queue.`;
}
