import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { type ReachableStore, reachableStores } from "../access/reachable-stores";
import { consentAfterEdit } from "../consent/consent";
import type { Context, PersonContext } from "../context";
import { EngineError, found } from "../errors";
import { id, time } from "../fields";
import { openProposal } from "../proposals/open-proposal";
import {
  type ProposalRecord,
  proposalRecord,
  prospectOf,
  replacesField,
  requireUnchanged,
} from "../proposals/proposal-record";
import { cleanContent, contentFields } from "./content";
import { requireDecider, requireStatus } from "./decide-on-memory";
import { keptFileName } from "./file-name";
import { changeMemory, type Ledger } from "./ledger";
import {
  applyVersion,
  closeProposal,
  isWritten,
  type JudgedVersion,
  judgeVersion,
  proposeVersion,
} from "./new-version";
import type { WriteResult } from "./pass-gate";
import { findVisibleMemory, type MemoryRecord } from "./record";
import { releaseHeld } from "./release-held";
import { approval, capTrust } from "./trust";

export const editMemoryInput = z.object({
  id,
  versionId: id.describe("The version that the editor saw: the current one, or a proposed one"),
  ...contentFields,
  expiresAt: time.nullish(),
  replaces: replacesField,
  approve: z.boolean().default(true).describe("False leaves an edited proposal waiting"),
});
type Input = z.infer<typeof editMemoryInput>;

/**
 * Adds a version, through the gate. It becomes current if the editor may approve it, and is proposed
 * otherwise. Editing a proposed version closes its proposal and opens another.
 */
export async function editMemory(context: Context, input: Input): Promise<WriteResult> {
  requirePerson(context, "write");
  return changeMemory(context, async (context, ledger) => {
    const now = context.now();
    const memory = await findVisibleMemory(context, input.id);
    requireStatus(memory, now, ["active", "pending"]);
    const proposal = await proposalBeingEdited(context, memory, input.versionId);

    requireValueKeptUp(memory, input);
    const stores = await reachableStores(context);
    const reached = found(
      stores.find((one) => one.id === memory.storeId),
      "memory",
    );
    const store = { ...reached, decides: reached.decides && input.approve };
    const judged = await judgeEdit(ledger, { memory, proposal }, input, store, stores);
    const { outcome, reasons, original, holder } = judged.verdict;
    if (!isWritten(outcome)) return { outcome, id: original?.id, reasons };

    if (proposal && store.decides)
      requireUnchanged(proposal, await prospectOf(context, proposal), input.replaces);
    if (proposal) await closeProposal(ledger, proposal.id, "replaced");
    if (!store.decides)
      return { outcome: "pending", id: memory.id, proposalId: proposeVersion(ledger, judged), reasons };

    const proposalId = proposal && openProposal(ledger, judged.version, holder, { approved: true });
    await applyVersion(ledger, judged, approval(now));
    if (proposal) ledger.noteAbout(memory, { action: "proposal.approved" });
    await releaseHeld(ledger, memory);
    return { outcome: "stored", id: memory.id, proposalId, reasons };
  });
}

/** A value that lags behind its text would make the gate misjudge every later write about it. */
function requireValueKeptUp({ version: { text, value } }: MemoryRecord, edit: Input): void {
  if (value && edit.value === value && text.includes(value) && !edit.text.includes(value)) {
    throw new EngineError(
      "BAD_REQUEST",
      `The text no longer says "${value}", but the value still does. Change or clear the value too.`,
    );
  }
}

async function proposalBeingEdited(
  context: PersonContext,
  memory: MemoryRecord,
  versionId: string,
): Promise<ProposalRecord | undefined> {
  const proposal = await context.db.proposal.findFirst({
    where: { memoryId: memory.id, versionId, status: "pending" },
    include: proposalRecord,
  });
  if (!proposal && versionId !== memory.versionId) {
    throw new EngineError(
      "CONFLICT",
      "This memory changed while you were editing. Reload it, and edit the new version.",
    );
  }
  if (proposal && proposal.ownerId !== context.actor.id) await requireDecider(context, memory.storeId);
  return proposal ?? undefined;
}

function judgeEdit(
  ledger: Ledger,
  { memory, proposal }: { memory: MemoryRecord; proposal: ProposalRecord | undefined },
  input: Input,
  store: ReachableStore,
  stores: ReachableStore[],
): Promise<JudgedVersion> {
  const { content: said, secrets } = cleanContent(input);
  const before = proposal?.version ?? memory.version;
  const content = {
    ...said,
    ...consentAfterEdit(before, said, input),
    // Until others have seen it, a name made of its first words follows them: the editor may be taking some out.
    fileName: memory.admittedAt ? keptFileName(before) : before.fileName,
    title: before.title,
    fileLayout: before.fileLayout,
    // A description of the old words would mislead.
    description:
      input.description === undefined && said.text === before.text ? before.description : said.description,
    heading: said.heading ?? before.heading,
    source: said.source ?? before.source,
    ...capTrust({ evidence: "user_stated" }, []),
    // An edited proposal still merges what it was proposed to.
    absorbs: proposal?.version.absorbs ?? [],
    commit: null,
    expiresAt: input.expiresAt === undefined ? memory.expiresAt : input.expiresAt,
    model: null,
    sessionId: null,
  };
  const standing = { approvedAt: store.decides ? ledger.context.now() : null };
  return judgeVersion(ledger, { memory, content, standing, store, stores, secrets });
}
