import { resemblance } from "@memwarden/language/text/resemblance";
import { visibleProposals } from "../access/visibility";
import type { PersonContext } from "../context";
import type { ProposalRecord } from "../proposals/proposal-record";

const LATEST = 200;

/**
 * The ids of the proposals that resemble a rejected one. The gate stops only a writer's own,
 * since refusing another's would tell of a proposal that the writer may not see.
 */
export async function likeRejected(
  { db, actor }: PersonContext,
  proposals: ProposalRecord[],
): Promise<Set<string>> {
  const rejected = await db.proposal.findMany({
    where: { ...visibleProposals(actor), status: "rejected", version: { number: 1 } },
    select: { version: { select: { text: true } }, memory: { select: { storeId: true, subject: true } } },
    orderBy: { decidedAt: "desc" },
    take: LATEST,
  });
  const alike = proposals.filter(({ memory, version }) =>
    rejected.some(
      (other) =>
        other.memory.storeId === memory.storeId &&
        other.memory.subject === memory.subject &&
        resemblance(version.text, other.version.text),
    ),
  );
  return new Set(alike.map((proposal) => proposal.id));
}
