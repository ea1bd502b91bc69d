import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { pageOfRows } from "../page-of-rows";
import { inOrder, type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { waitingVersions } from "./access";
import { type DocumentVersionView, documentVersionView } from "./document-view";

export const waitingDocumentsInput = z.object(tableFields(TABLES.waitingDocuments));

export interface WaitingDocument extends DocumentVersionView {
  documentId: string;
  storeId: string;
  domain: string;
  path: string;
  isNew: boolean;
  /** Whether some of it tries to steer agents. */
  steers: boolean;
}

/** The review queue for documents, oldest first. Only shared stores have one. */
export async function waitingDocuments(
  context: Context,
  input: z.infer<typeof waitingDocumentsInput>,
): Promise<Page<WaitingDocument>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const waiting = await db.documentVersion.findMany({
    where: waitingVersions(actor),
    include: { document: { include: { store: { select: { name: true } } } } },
    orderBy: { id: "asc" },
  });
  const page = pageOfRows(
    waiting,
    {
      places: ({ document, ...version }) => ({ ...document, ...version, store: document.store.name }),
      searched: ({ document, title, authorName }) => [document.path, document.domain, title, authorName],
    },
    input,
  );
  const ids = page.items.map(({ id }) => id);
  const versions = await db.documentVersion.findMany({
    where: { id: { in: ids } },
    include: { document: true, places: { where: { chunk: { cue: { not: null } } }, take: 1 } },
  });
  const items = inOrder(versions, ids).map(
    ({ document: { id, storeId, domain, path }, places, ...version }) => ({
      ...documentVersionView(version),
      ...{ documentId: id, storeId, domain, path },
      isNew: version.replacesId === null,
      steers: places.length > 0,
    }),
  );
  return { items, total: page.total };
}
