import type { ImportEntry, MemoryStatus } from "@memwarden/db";
import { z } from "zod";
import { requireAgentOr, requirePerson } from "../access/permissions";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { visibleMemories } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { type ById, id } from "../fields";
import { type Reason, reasonsOf } from "../gate/reasons";
import { memoryRecord, privateMemory, statusOf } from "../memories/record";
import { pageOfRows } from "../page-of-rows";
import { fixedPageFields, type Page, pageWindow, tableFields } from "../paging";
import {
  type IMPORT_ENTRY_TYPES,
  IMPORT_STATUSES,
  TABLES,
  WRITE_OUTCOMES,
  type WriteOutcome,
} from "../vocabulary";
import {
  findImport,
  type ImportView,
  importRecord,
  importStatus,
  importView,
  visibleImports,
} from "./import-record";

export const browseImportsInput = z.object({
  ...tableFields(TABLES.imports),
  status: z.enum(IMPORT_STATUSES).optional(),
});
export const browseEntriesInput = z.object({
  ...fixedPageFields,
  id,
  outcome: z.enum(WRITE_OUTCOMES).optional(),
});

export interface EntryView extends Pick<ImportEntry, "position" | "source" | "targetId"> {
  type: (typeof IMPORT_ENTRY_TYPES)[number];
  outcome: WriteOutcome;
  reasons: Reason[];
  /** What a memory says, or a session's or document's name. Null once that is gone. */
  text: string | null;
  turns: number;
  memory: {
    kind: string;
    store: string;
    storeId: string;
    heading: string | null;
    why: string | null;
    howToApply: string | null;
    description: string | null;
    anchors: string[];
    status: MemoryStatus;
    /** While this very version waits. */
    proposalId: string | null;
  } | null;
}

export async function getImport(context: Context, { id }: ById): Promise<ImportView> {
  requireAgentOr(context, "read");
  return importView(context, await findImport(context, id));
}

export async function browseImports(
  context: Context,
  { status, ...input }: z.infer<typeof browseImportsInput>,
): Promise<Page<ImportView>> {
  requirePerson(context, "read");
  const rows = await context.db.changeset.findMany({
    where: visibleImports(context.actor),
    orderBy: { id: "asc" },
  });
  const page = pageOfRows(
    rows.map(importRecord),
    {
      places: (record) => ({ ...record, ...record.detail, status: importStatus(record, context.now()) }),
      searched: ({ detail, startedBy }) => [detail.source, detail.format, startedBy],
      filters: { status },
    },
    input,
  );
  const items: ImportView[] = [];
  for (const record of page.items) items.push(await importView(context, record));
  return { items, total: page.total };
}

export async function browseImportEntries(
  context: Context,
  { id, outcome, ...page }: z.infer<typeof browseEntriesInput>,
): Promise<Page<EntryView>> {
  requirePerson(context, "read");
  const { db } = context;
  const { detail } = await findImport(context, id);
  const where = { changesetId: id, outcome };
  const entries = await db.importEntry.findMany({ where, orderBy: { position: "asc" }, ...pageWindow(page) });
  if (entries.some((entry) => entry.text))
    await notePrivateReading(context, [{ type: "import", id, ownerId: detail.ownerId }]);
  const targets = await loadTargets(context, entries);
  const items = entries.map(({ position, source, targetId, addedIds, text, ...entry }): EntryView => {
    const target = targets.get(targetId);
    return {
      position,
      source,
      type: entry.type as EntryView["type"],
      outcome: entry.outcome as WriteOutcome,
      reasons: reasonsOf(entry),
      turns: entry.type === "session" ? addedIds.length : 0,
      targetId: target ? targetId : null,
      text: target?.text ?? text,
      memory: target?.memory ?? null,
    };
  });
  return { items, total: await db.importEntry.count({ where }) };
}

async function loadTargets(
  context: PersonContext,
  entries: ImportEntry[],
): Promise<Map<string | null, Partial<Pick<EntryView, "text" | "memory">>>> {
  const { db, actor } = context;
  const where = { teamId: actor.teamId, id: { in: entries.flatMap((entry) => entry.targetId ?? []) } };
  const memories = await db.memory.findMany({
    where: { ...visibleMemories(actor), ...where },
    include: memoryRecord,
  });
  await notePrivateReading(context, memories.map(privateMemory));
  const proposals = await db.proposal.findMany({
    where: { versionId: { in: entries.flatMap((entry) => entry.addedIds) }, status: "pending" },
  });
  const sessions = await db.session.findMany({ where, select: { id: true, name: true } });
  const documents = await db.document.findMany({
    where: { ...where, removedAt: null },
    select: { id: true, path: true },
  });

  const targets: Awaited<ReturnType<typeof loadTargets>> = new Map();
  for (const { id, name } of sessions) targets.set(id, { text: name });
  for (const { id, path } of documents) targets.set(id, { text: path });
  for (const record of memories) {
    const { text, heading, why, howToApply, description, anchors } = record.version;
    const memory = {
      ...{
        kind: record.kind,
        store: record.store.name ?? PRIVATE_STORE,
        status: statusOf(record, context.now()),
      },
      ...{ heading, why, howToApply, description, anchors },
      storeId: record.storeId,
      proposalId: proposals.find(({ versionId }) => versionId === record.versionId)?.id ?? null,
    };
    targets.set(record.id, { text, memory });
  }
  return targets;
}
