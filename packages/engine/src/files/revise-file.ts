import type { Layout } from "@memwarden/formats/memory-files/index";
import { forKind, type ReachableStore } from "../access/reachable-stores";
import { found } from "../errors";
import type { Reason } from "../gate/reasons";
import { contradict } from "../memories/claims";
import { pathOf } from "../memories/file-name";
import {
  applyVersion,
  closeProposal,
  isWritten,
  judgeVersion,
  proposeVersion,
} from "../memories/new-version";
import { releaseHeld } from "../memories/release-held";
import { supersede } from "../memories/supersede";
import { keepInSessions } from "../sessions/keep-in-sessions";
import { type Change, type Outcome, refuse, requireWritable } from "./change-folder";
import { draftEdit, needsPerson } from "./draft-edit";
import { enterDraft, type FileWrite, NO_TEXT, storeFor, writeOf } from "./draft-file";
import { factsOf } from "./file-view";
import { forReview } from "./folder";
import type { Filed } from "./load-files";
import { type Opened, openFile, withdrawProposal } from "./open-file";
import { isSameBody, isSameSheet, type Sheet, sheetOf } from "./sheet";

const VOUCHED_FOR: Reason = {
  code: "vouched_for",
  message: "A person approved this memory or a user stated it, so the change waits for a person.",
};
const TAKEN_BACK: Reason = {
  code: "taken_back",
  message: "The file reads as its approved version again, so your proposal is withdrawn.",
};

/**
 * Gives a file's memory a new version, through the gate. With `path`, that renames it.
 * `restsOn` names a newer approved version that `sheet` has taken in.
 */
export async function reviseFile(
  change: Change,
  file: Filed,
  {
    sheet,
    layout = factsOf(file).layout,
    path = pathOf(file),
    restsOn,
  }: { sheet: Sheet; layout?: Layout; path?: string; restsOn?: string },
): Promise<Outcome> {
  requireWritable(change.folder, file);
  if (sheet.body === "") return refuse(change, { ...NO_TEXT, memoryId: file.memoryId });
  const opened = await openFile(change, file);
  const { memory } = opened;
  const isAt = (version: Opened["version"]): boolean =>
    path === pathOf(version) && isSameSheet(sheet, sheetOf({ ...version, kind: memory.kind }));
  if (isAt(opened.version)) return { outcome: "unchanged", reasons: [] };
  if (memory.status === "active" && isAt(memory.version)) {
    await withdrawProposal(change, opened);
    return { outcome: "stored", reasons: [TAKEN_BACK] };
  }

  // What came by another door need not survive being split again, so an untouched body is not.
  const { text, why, howToApply } = factsOf(file);
  const untouched = isSameBody(sheet.body, sheetOf(file).body);
  const write = untouched
    ? {
        ...writeOf(path, { ...sheet, body: "" }, layout),
        text,
        why,
        howToApply,
        fileLayout: file.fileLayout ?? undefined,
      }
    : writeOf(path, sheet, layout);
  const store = found(
    change.folder.stores.find(({ id }) => id === memory.storeId),
    "store",
  );
  return (sheet.kind === memory.kind ? addVersion : changeKind)(
    change,
    { ...opened, restsOn: restsOn ?? opened.restsOn },
    write,
    forKind(store, memory.kind),
  );
}

async function addVersion(
  change: Change,
  opened: Opened,
  write: FileWrite,
  store: ReachableStore,
): Promise<Outcome> {
  const { context, ledger, folder } = change;
  const { memory, proposal } = opened;
  const { memory: edited, secrets, mayRepeat, isNews } = draftEdit(change, opened, write, store);
  const isVouchedFor = needsPerson(memory, edited);
  const absorbs = proposal ? opened.version.absorbs : [];
  const { lastObservedAt, lastVerifiedAt } = edited;
  const judged = await judgeVersion(ledger, {
    memory,
    content: { ...edited.version, memoryId: memory.id, absorbs },
    standing: { approvedAt: null, lastObservedAt },
    store: isVouchedFor || proposal ? forReview(store) : store,
    stores: folder.stores,
    secrets,
    mayRepeat,
  });
  const { outcome, reasons, original } = judged.verdict;
  if (!isWritten(outcome)) {
    ledger.noteAbout(memory, {
      action: `write.${outcome}`,
      detail: { reasons: reasons.map(({ code }) => code) },
    });
    if (outcome === "session_only") await keepInSessions(context, [edited]);
    return { outcome, reasons, id: original?.id };
  }
  if (outcome === "stored") {
    await applyVersion(ledger, judged, isNews ? { lastObservedAt, lastVerifiedAt } : {});
    await releaseHeld(ledger, memory);
    return { outcome, reasons };
  }

  const told =
    isVouchedFor && store.access === "write" && memory.layer !== "permanent"
      ? [VOUCHED_FOR, ...reasons]
      : reasons;
  if (await isProposedAlready(change, opened, write)) return { outcome, reasons: told };
  if (proposal) await closeProposal(ledger, proposal.id, "replaced");
  // It still rests on the version that the first edit did, so a reviewer is told if that has changed since.
  const base = memory.status === "active" && opened.restsOn;
  proposeVersion(ledger, judged, base ? { versionId: base } : undefined);
  return { outcome, reasons: told };
}

/** A proposed change to permanent memory is served to nobody, so its author may well send it again. */
async function isProposedAlready(
  { context }: Change,
  { memory }: Opened,
  write: FileWrite,
): Promise<boolean> {
  if (memory.layer !== "permanent") return false;
  const { text, why = null, howToApply = null, description = null, title = null, fileName } = write;
  const version = { agentId: context.actor.id, text, why, howToApply, description, title, fileName };
  return (
    (await context.db.proposal.count({ where: { memoryId: memory.id, status: "pending", version } })) > 0
  );
}

/** A memory never changes its kind, so one of the new kind takes it in, and keeps its file. */
async function changeKind(
  change: Change,
  opened: Opened,
  write: FileWrite,
  home: ReachableStore,
): Promise<Outcome> {
  const { memory, version, proposal } = opened;
  // What no store has taken in yet goes where a new file of its type would.
  const where = { versionId: { in: version.absorbs }, status: "active" as const };
  const isNew = memory.status === "pending" && (await change.context.db.memory.count({ where })) === 0;
  const store = isNew ? storeFor(change, write.kind) : home;
  const draft = draftEdit(change, opened, write, store);
  // A new memory would shed the doubts about the old one.
  const isDoubted = memory.findings.length > 0 || memory.counterparts.length > 0 || memory.heldById !== null;
  if (draft.memory.storeId === memory.storeId && (proposal || isDoubted || needsPerson(memory, draft.memory)))
    draft.store = forReview(draft.store);
  draft.memory.version.absorbs = [...(proposal ? version.absorbs : []), memory.versionId];

  const result = await enterDraft(change, draft);
  if (proposal && isWritten(result.outcome)) {
    await closeProposal(change.ledger, proposal.id, "replaced");
    if (memory.status === "pending") supersede(change.ledger, memory, draft.memory);
  }
  // The gate left the old memory out, but an approval will find it to be what this replaces.
  const opening = change.ledger.proposals.find(({ id }) => id === result.proposalId);
  if (opening && memory.status === "active" && contradict(draft.memory, memory))
    opening.replacesVersionId ??= memory.versionId;
  return result;
}
