import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { storesInCareOf } from "../access/visibility";
import type { Context } from "../context";
import { id, scopeFields } from "../fields";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { memoryRecord, withStatus } from "../memories/record";
import { fixedPageFields, type Page, pageWindow, searchField, wordFilters } from "../paging";

export const spotChecksInput = z.object({
  ...fixedPageFields,
  search: searchField,
  project: scopeFields.project,
  storeId: id.optional(),
  agentId: id.optional(),
});

/** What reached a shared store under a trust grant, newest first. It leaves the list once a person has vouched for it. */
export async function spotChecks(
  context: Context,
  input: z.infer<typeof spotChecksInput>,
): Promise<Page<MemoryView>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const now = context.now();
  const where: Prisma.MemoryWhereInput = {
    ...withStatus("active", now),
    teamId: actor.teamId,
    store: { ...storesInCareOf(actor), agentId: null },
    approvedAt: null,
    storeId: input.storeId,
    project: input.project,
    authorId: input.agentId,
    version: { AND: wordFilters(input.search).map((word) => ({ text: word })) },
  };
  const memories = await db.memory.findMany({
    where,
    include: memoryRecord,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    ...pageWindow(input),
  });
  return {
    items: memories.map((memory) => memoryView(memory, now)),
    total: await db.memory.count({ where }),
  };
}
