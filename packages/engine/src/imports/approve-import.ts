import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { visibleProposals } from "../access/visibility";
import type { Context } from "../context";
import { id } from "../fields";
import { changeMemory } from "../memories/ledger";
import { loadNeighbourhood } from "../memories/neighbours";
import { isLive, type MemoryRecord } from "../memories/record";
import { type Ruling, ruleOnClaim } from "../memories/ruling";
import { approval } from "../memories/trust";
import { cursorFields, sliceOf } from "../paging";
import { admitApproved } from "../proposals/admit-approved";
import { type ProposalRecord, proposalRecord } from "../proposals/proposal-record";
import { loadRisks } from "../review/risks";
import { NO_AGENT } from "./destination";
import { findImport } from "./import-record";

const AT_ONCE = 200;

export const approveImportInput = z.object({
  id,
  proposalIds: z
    .array(id)
    .max(AT_ONCE)
    .optional()
    .describe("Those that the reviewer has read. Rules and the profile are approved only when named"),
  cursor: cursorFields.cursor,
});

export const approveImportResult = z.object({
  approved: z.number(),
  left: z.number().describe("Those that need a decision of their own, in the review queue"),
  nextCursor: z.string().nullable(),
});

/** Approves the next proposals of an import, but none that is risky or would touch a memory from elsewhere. */
export function approveImport(
  context: Context,
  { id, proposalIds, cursor }: z.infer<typeof approveImportInput>,
): Promise<z.infer<typeof approveImportResult>> {
  requirePerson(context, "approve");
  return changeMemory(context, async (context, ledger) => {
    const { db, actor } = context;
    const now = context.now();
    await findImport(context, id);
    const { items: waiting, nextCursor } = sliceOf(
      await db.proposal.findMany({
        where: {
          ...visibleProposals(actor),
          id: { in: proposalIds, gt: cursor },
          status: "pending",
          version: { changesetId: id },
        },
        include: proposalRecord,
        orderBy: { id: "asc" },
        take: AT_ONCE + 1,
      }),
      AT_ONCE,
    );
    const storeIds = (await reachableStores(context))
      .filter((store) => store.decides)
      .map((store) => store.id);
    const risksOf = await loadRisks(context, waiting);
    const unread = new Set(proposalIds ? [] : await meantToBePrivate(context, id, waiting));
    const routine = waiting.filter(
      (proposal) =>
        storeIds.includes(proposal.memory.storeId) &&
        !unread.has(proposal.memoryId) &&
        isLive({ ...proposal.memory, status: "active" }, now) &&
        risksOf(proposal).every(({ code }) => code === "rule" && proposalIds),
    );

    const neighbourhood = await loadNeighbourhood(
      context,
      routine.map(({ memory }) => memory),
      { storeIds },
    );
    // The records that the neighbourhood holds, so that each approval sees the earlier ones.
    const records = new Map(neighbourhood.loaded.map((memory) => [memory.id, memory]));
    const approved: string[] = [];
    for (const proposal of routine) {
      const memory = records.get(proposal.memoryId);
      if (memory?.status !== "pending") continue;
      const neighbours = neighbourhood.of(memory).filter((other) => other.storeId === memory.storeId);
      const ruling = ruleOnClaim({ ...memory, ...approval(now) }, neighbours, now);
      if (touchedBy(ruling).some(({ version }) => version.changesetId !== id)) continue;
      await admitApproved(ledger, { memory, version: proposal.version }, neighbours, now);
      approved.push(proposal.id);
    }
    await db.proposal.updateMany({
      where: { id: { in: approved } },
      data: { status: "approved", decidedById: actor.id, decidedAt: now },
    });
    const left = waiting.filter(({ memory }) => (records.get(memory.id) ?? memory).status === "pending");
    return { approved: approved.length, left: left.length, nextCursor };
  });
}

/** They wait in a shared store only for want of an agent, so sharing them must be a decision. */
async function meantToBePrivate(
  { db }: Context,
  changesetId: string,
  proposals: ProposalRecord[],
): Promise<string[]> {
  const entries = await db.importEntry.findMany({
    where: {
      changesetId,
      targetId: { in: proposals.map((proposal) => proposal.memoryId) },
      reasons: { array_contains: [{ code: NO_AGENT.code }] },
    },
    select: { targetId: true },
  });
  return entries.flatMap((entry) => entry.targetId ?? []);
}

function touchedBy(ruling: Ruling): MemoryRecord[] {
  if (ruling.type === "unopposed") return ruling.doubted;
  return ruling.type === "replaces" ? ruling.rivals : [ruling.holder];
}
