import type { Prisma } from "@memwarden/db";
import { visibleProposals } from "../access/visibility";
import type { PersonContext } from "../context";
import { EngineError, found } from "../errors";
import { id } from "../fields";
import { loadStoreNeighbours } from "../memories/neighbours";
import { type MemoryRecord, memoryRecord } from "../memories/record";
import { holderIn, ruleOnClaim } from "../memories/ruling";
import { approval } from "../memories/trust";
import { withVersion } from "../memories/versions";

export const proposalRecord = {
  memory: { include: memoryRecord },
  version: true,
  decidedBy: { select: { name: true } },
} satisfies Prisma.ProposalInclude;
export type ProposalRecord = Prisma.ProposalGetPayload<{ include: typeof proposalRecord }>;

export async function findVisibleProposal({ db, actor }: PersonContext, id: string): Promise<ProposalRecord> {
  const where = { ...visibleProposals(actor), id };
  return found(await db.proposal.findFirst({ where, include: proposalRecord }), "proposal");
}

export interface Prospect {
  /** What it stands against now: the attribute's current value, or for an edit the memory itself. */
  current: MemoryRecord | undefined;
  effect: "adds" | "edits" | "replaces" | "predates";
  alsoReplaced: MemoryRecord[];
  /** What it may be an update of. Approving keeps both. */
  doubted: MemoryRecord[];
  neighbours: MemoryRecord[];
}

/** What approving a proposal would do at this moment. */
export async function prospectOf(
  context: PersonContext,
  { memory, version }: ProposalRecord,
): Promise<Prospect> {
  const now = context.now();
  const approved = { ...withVersion(memory, version), ...approval(now) };
  const neighbours = await loadStoreNeighbours(context, approved);
  const ruling = ruleOnClaim(approved, neighbours, now);
  const current = memory.admittedAt ? memory : holderIn(ruling);
  const effect = ruling.type === "replaces" || ruling.type === "predates" ? ruling.type : "adds";
  return {
    current,
    effect: memory.admittedAt ? "edits" : effect,
    alsoReplaced: ruling.type === "replaces" ? ruling.rivals.filter((rival) => rival !== current) : [],
    doubted: ruling.type === "unopposed" ? ruling.doubted : [],
    neighbours,
  };
}

export const replacesField = id
  .optional()
  .describe("After a 409: the id of the version that you now agree to replace, or `nothing`");

/** An approval stands on what the reviewer saw: `replaces`, or else what the proposal was made against. */
export function requireUnchanged(
  proposal: ProposalRecord,
  { current }: Prospect,
  replaces: string | undefined,
): void {
  const replacesNow = current?.versionId ?? "nothing";
  if ((replaces ?? proposal.replacesVersionId ?? "nothing") === replacesNow) return;
  throw new EngineError(
    "CONFLICT",
    `What this would replace has changed meanwhile. Look again, then approve with "replaces": "${replacesNow}".`,
  );
}
