import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { notePrivateReading } from "../audit/note-private-reading";
import { type PermanentUse, permanentUseWith } from "../brief/permanent-use";
import type { Context } from "../context";
import type { ById } from "../fields";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { memoryRecord, privateMemory } from "../memories/record";
import { loadSource, type SourceView } from "../memories/source-view";
import { withVersion } from "../memories/versions";
import { findVisibleProposal, type Prospect, prospectOf } from "./proposal-record";
import { type ProposalView, proposalView } from "./proposal-view";

export interface ProposalDetail {
  proposal: ProposalView;
  /** While it waits: what approving it would do, and to which memory. */
  effect: Prospect["effect"] | null;
  current: MemoryView | null;
  /** The other memories that approving would retire, because it merges or contradicts them too. */
  retires: MemoryView[];
  /** What it may be an update of. Approving keeps both, and opens a finding. */
  doubted: MemoryView[];
  /** The dream that proposed it. */
  dreamId: string | null;
  /** Whether that is no longer what it was proposed against. */
  currentHasChanged: boolean;
  /** For permanent memory: what the briefs in its scope would then need, against their budget. */
  permanent: PermanentUse | null;
  source: SourceView | null;
  mayDecide: boolean;
}

export async function inspectProposal(context: Context, { id }: ById): Promise<ProposalDetail> {
  requirePerson(context, "read");
  const now = context.now();
  const proposal = await findVisibleProposal(context, id);
  await notePrivateReading(context, [privateMemory(proposal.memory)]);
  const prospect = proposal.status === "pending" ? await prospectOf(context, proposal) : undefined;
  const stores = await reachableStores(context);
  const absorbed = await context.db.memory.findMany({
    where: { versionId: { in: prospect ? proposal.version.absorbs : [] }, status: "active" },
    include: memoryRecord,
  });
  return {
    proposal: proposalView(proposal, now),
    effect: prospect?.effect ?? null,
    current: prospect?.current ? memoryView(prospect.current, now) : null,
    retires: [...absorbed, ...(prospect?.alsoReplaced ?? [])].map((memory) => memoryView(memory, now)),
    doubted: (prospect?.doubted ?? []).map((memory) => memoryView(memory, now)),
    dreamId: proposal.version.changesetId,
    currentHasChanged:
      prospect !== undefined && (prospect.current?.versionId ?? null) !== proposal.replacesVersionId,
    permanent:
      prospect && proposal.memory.layer === "permanent"
        ? await permanentUseWith(context, withVersion(proposal.memory, proposal.version), prospect.current)
        : null,
    source: await loadSource(context, proposal.version),
    mayDecide: stores.some((store) => store.id === proposal.memory.storeId && store.decides),
  };
}
