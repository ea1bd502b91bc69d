import { resemblance } from "@memwarden/language/text/resemblance";
import { visibleMemories } from "../access/visibility";
import type { PersonContext } from "../context";
import type { ProposalRecord } from "../proposals/proposal-record";

const LATEST = 200;

/**
 * The ids of the proposals that resemble a rejected or a quarantined memory. The gate cannot say so
 * of another writer's proposal, nor of what was withdrawn after the write.
 */
export async function likeWithdrawn(
  { db, actor }: PersonContext,
  proposals: ProposalRecord[],
  status: "rejected" | "quarantined",
): Promise<Set<string>> {
  const withdrawn = await db.memory.findMany({
    where: { ...visibleMemories(actor), status },
    select: { storeId: true, subject: true, version: { select: { text: true } } },
    orderBy: { updatedAt: "desc" },
    take: LATEST,
  });
  const alike = proposals.filter(({ memory, version }) =>
    withdrawn.some(
      (other) =>
        (status === "quarantined" || other.storeId === memory.storeId) &&
        (other.subject ?? memory.subject) === memory.subject &&
        resemblance(version.text, other.version.text),
    ),
  );
  return new Set(alike.map((proposal) => proposal.id));
}
