import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { inStores, visibleMemoriesSql } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { strengthSql } from "../decay/strength-sql";
import { id, label } from "../fields";
import { allOf, alphabetical, equalTo } from "../page-sql";
import { type Page, tableFields } from "../paging";
import { LAYERS, MEMORY_STATUSES, TABLES } from "../vocabulary";
import { type MemoryView, memoryView } from "./memory-view";
import { ofVersion, pageOfMemories } from "./page-of-memories";
import { privateMemory, withStatusSql } from "./record";

export const browseMemoriesInput = z.object({
  ...tableFields(TABLES.memories),
  layer: z.enum(LAYERS).optional(),
  kind: label.optional(),
  store: id.optional().describe("A store's id, or `private` for every private store"),
  agentId: id.optional(),
  status: z.enum(MEMORY_STATUSES).optional(),
});

export async function browseMemories(
  context: Context,
  input: z.infer<typeof browseMemoriesInput>,
): Promise<Page<MemoryView>> {
  requirePerson(context, "read");
  const now = context.now();
  const { kind, layer, store, status, agentId: authorId } = input;
  const { items, total } = await pageOfMemories(context.db, {
    ...input,
    where: allOf(
      await visibleMemoriesSql(context),
      equalTo({ kind, layer, authorId }),
      store === PRIVATE_STORE ? await inStores(context, { name: null }) : equalTo({ storeId: store }),
      status && withStatusSql(status, now),
    ),
    places: {
      text: alphabetical(ofVersion("text")),
      authorName: alphabetical(ofVersion("authorName")),
      store: Prisma.sql`(SELECT coalesce(name, ${PRIVATE_STORE}) || ' ' || id FROM store WHERE store.id = "storeId")`,
      status: Prisma.sql`CASE WHEN ${withStatusSql("expired", now)} THEN 'expired' ELSE status::text END`,
      strength: strengthSql(now),
    },
    searched: { version: ["text", "entity"], memory: ["id", "project", "subject"] },
  });
  await notePrivateReading(context, items.map(privateMemory));
  return { items: items.map((memory) => memoryView(memory, now)), total };
}
