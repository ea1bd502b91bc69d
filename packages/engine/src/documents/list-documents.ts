import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { scopeOf } from "../access/scope";
import type { Context } from "../context";
import { label, scopeFields, slug } from "../fields";
import { pageOfRows } from "../page-of-rows";
import { cursorFields, inOrder, type Page, type Slice, sliceOf, tableFields } from "../paging";
import { recordTrace } from "../traces/record-trace";
import { DOCUMENT_STATES, TABLES } from "../vocabulary";
import { sightOf, visibleReaders } from "./access";
import { type DocumentView, loadDocumentViews } from "./document-view";
import { servedPassage } from "./passage";

const filters = z.object({
  domain: slug.optional(),
  store: label.optional(),
  status: z
    .enum(DOCUMENT_STATES)
    .optional()
    .describe("With a version of this status; `active` or `pending` by default"),
  ...scopeFields,
});

export const listDocumentsInput = filters.extend(cursorFields);

export const browseDocumentsInput = filters.extend(tableFields(TABLES.documents));

async function filtered(
  context: Context,
  input: z.infer<typeof filters>,
): Promise<Prisma.DocumentWhereInput> {
  const { documents } = await sightOf(context, input);
  return { ...documents(input.status ? [input.status] : ["active", "pending"]), domain: input.domain };
}

export async function listDocuments(
  context: Context,
  input: z.infer<typeof listDocumentsInput>,
): Promise<Slice<DocumentView>> {
  const { actor } = context;
  const where = { ...(await filtered(context, input)), id: { lt: input.cursor } };
  const slice = sliceOf(
    await loadDocumentViews(context, { where, orderBy: { id: "desc" }, take: input.limit + 1 }),
    input.limit,
  );
  if (actor.type === "agent") {
    const served = slice.items.map(({ id, version }) =>
      servedPassage({ id, versionId: version.id, cue: null }),
    );
    await recordTrace({ ...context, actor }, { door: "list", scope: scopeOf(input), served });
  }
  return slice;
}

export async function browseDocuments(
  context: Context,
  input: z.infer<typeof browseDocumentsInput>,
): Promise<Page<DocumentView>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const where = await filtered(context, input);
  const documents = await db.document.findMany({
    where,
    select: {
      id: true,
      path: true,
      domain: true,
      versions: { where: { status: "active" }, select: { title: true } },
    },
    orderBy: { id: "asc" },
  });
  const totals = await db.documentUse.groupBy({
    by: "documentId",
    where: { ...visibleReaders(actor), document: where },
    _sum: { reads: true },
    _max: { lastReadAt: true },
  });
  const uses = new Map(totals.map(({ documentId, _sum, _max }) => [documentId, { ..._sum, ..._max }]));
  const { items, total } = pageOfRows(
    documents,
    {
      // They come in the order in which they were added.
      places: ({ id, path, domain }) => ({
        added: null,
        path,
        domain,
        reads: 0,
        lastReadAt: null,
        ...uses.get(id),
      }),
      searched: ({ path, versions }) => [path, ...versions.map(({ title }) => title)],
    },
    input,
  );
  const ids = items.map(({ id }) => id);
  return { items: inOrder(await loadDocumentViews(context, { where: { id: { in: ids } } }), ids), total };
}
