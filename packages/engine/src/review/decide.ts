import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleProposals } from "../access/visibility";
import type { Context, PersonContext } from "../context";
import { EngineError } from "../errors";
import { id, sentence } from "../fields";
import { editMemory, type editMemoryInput } from "../memories/edit-memory";
import type { WriteResult } from "../memories/pass-gate";
import { approveInput, approveProposal } from "../proposals/approve-proposal";
import { type ProposalRecord, proposalRecord } from "../proposals/proposal-record";
import { rejectProposal } from "../proposals/reject-proposal";
import { undoably } from "../undo/undoably";
import { groupsOf } from "./groups";
import { loadRisks } from "./risks";

const MAX_AT_ONCE = 500;

export const decideInput = z.object({
  approve: z
    .array(approveInput.omit({ reason: true }))
    .max(MAX_AT_ONCE)
    .default([]),
  reject: z.array(id).max(MAX_AT_ONCE).default([]),
  reason: sentence.optional().describe("For the rejected. Their authors are told it"),
});

/** One decision on any number of proposals, all or nothing. Its id undoes it. */
export async function decide(
  context: Context,
  { approve, reject, reason }: z.infer<typeof decideInput>,
): Promise<{ id: string }> {
  requirePerson(context, "approve");
  const { id } = await undoably(context, { type: "decision" }, async (context) => {
    const ids = approve.map((one) => one.id);
    const approved = await context.db.proposal.findMany({
      where: { ...visibleProposals(context.actor), id: { in: ids }, status: "pending" },
      include: proposalRecord,
    });
    if (approved.length > 1) await requireSafeTogether(context, approved);

    for (const id of reject) await rejectProposal(context, { id, reason });
    for (const one of approve) {
      // Approving a statement closes the proposals that repeat it, which may be next in this very list.
      const now = await context.db.proposal.findUnique({ where: { id: one.id }, select: { status: true } });
      const wasJustMerged = now?.status === "merged" && approved.some(({ id }) => id === one.id);
      if (!wasJustMerged) await approveProposal(context, one);
    }
  });
  return { id };
}

/** The queue never offers these together, but a view can be stale, and a risk can be new. */
async function requireSafeTogether(context: PersonContext, proposals: ProposalRecord[]): Promise<void> {
  const risksOf = await loadRisks(context, proposals);
  const risky = proposals.find((proposal) => risksOf(proposal).length > 0);
  const rival = groupsOf(proposals).find((group) => group.type === "rivals")?.members[0];
  const { version } = risky ?? rival ?? {};
  if (!version) return;
  const why = risky
    ? "is risky, so it must be approved on its own"
    : "has a rival among these, and only one can hold";
  throw new EngineError(
    "CONFLICT",
    `Nothing was decided: "${version.text.slice(0, 80)}" ${why}. Reload the queue.`,
  );
}

/** An edit in the queue, which can be undone like any other decision there. */
export async function editInQueue(
  context: Context,
  input: z.infer<typeof editMemoryInput>,
): Promise<WriteResult & { decisionId: string }> {
  requirePerson(context, "write");
  const { id, result } = await undoably(context, { type: "decision" }, (context) =>
    editMemory(context, input),
  );
  return { ...result, decisionId: id };
}
