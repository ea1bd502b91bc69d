import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleProposals } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { privateMemory } from "../memories/record";
import { cursorFields, type Slice, sliceOf } from "../paging";
import { proposalRecord } from "./proposal-record";
import { type ProposalView, proposalView } from "./proposal-view";

export const listProposalsInput = z.object(cursorFields);

/** The pending proposals, newest first. */
export async function listProposals(
  context: Context,
  { cursor, limit }: z.infer<typeof listProposalsInput>,
): Promise<Slice<ProposalView>> {
  requirePerson(context, "read");
  const rows = await context.db.proposal.findMany({
    where: { ...visibleProposals(context.actor), status: "pending", ...(cursor && { id: { lt: cursor } }) },
    include: proposalRecord,
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = sliceOf(rows, limit);
  await notePrivateReading(
    context,
    items.map((proposal) => privateMemory(proposal.memory)),
  );
  return { items: items.map((proposal) => proposalView(proposal, context.now())), nextCursor };
}
