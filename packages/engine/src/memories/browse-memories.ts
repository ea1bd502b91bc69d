import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { visibleMemories } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id, label } from "../fields";
import { type Page, pageFields, pageWindow, searchField, wordFilters } from "../paging";
import { LAYERS, MEMORY_STATUSES } from "../vocabulary";
import { type MemoryView, memoryView } from "./memory-view";
import { memoryRecord, privateMemory, withStatus } from "./record";

export const browseMemoriesInput = z.object({
  ...pageFields,
  sort: z.enum(["createdAt", "kind", "confidence", "useCount"]).default("createdAt"),
  search: searchField,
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
  const where: Prisma.MemoryWhereInput = {
    kind: input.kind,
    authorId: input.agentId,
    ...(input.layer && { layer: input.layer }),
    ...(input.store === PRIVATE_STORE ? { store: { name: null } } : { storeId: input.store }),
    AND: [
      visibleMemories(context.actor),
      input.status ? withStatus(input.status, now) : {},
      ...wordFilters(input.search).map((word) => ({
        OR: [
          { id: word },
          { project: word },
          { subject: word },
          { version: { OR: [{ text: word }, { entity: word }] } },
        ],
      })),
    ],
  };
  const memories = await context.db.memory.findMany({
    where,
    include: memoryRecord,
    orderBy: [{ [input.sort]: input.order }, { id: input.order }],
    ...pageWindow(input),
  });
  await notePrivateReading(context, memories.map(privateMemory));
  return {
    items: memories.map((memory) => memoryView(memory, now)),
    total: await context.db.memory.count({ where }),
  };
}
