import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { id } from "../fields";
import { allOf, alphabetical, pageOfTable } from "../page-sql";
import { inOrder, type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type ExportView, exportSchema, holdsMemory, visibleExports } from "./exports-of";

export const browseExportsInput = z.object({ ...tableFields(TABLES.exports), memoryId: id.optional() });

export async function browseExports(
  context: Context,
  { memoryId, ...input }: z.infer<typeof browseExportsInput>,
): Promise<Page<ExportView>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const where = allOf(visibleExports(actor), memoryId && holdsMemory(actor, memoryId));
  const { items, total } = await pageOfTable(
    db,
    {
      from: "export",
      where,
      places: { actorName: alphabetical("actorName") },
      searched: ["format", "actorName"],
    },
    input,
  );
  const rows = await db.export.findMany({ where: { id: { in: items } }, omit: { partIds: true } });
  return { items: inOrder(rows, items).map((row) => exportSchema.parse(row)), total };
}
