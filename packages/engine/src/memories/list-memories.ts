import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { type Context, transact } from "../context";
import { label, scopeFields } from "../fields";
import { cursorFields, escapeLike, type Slice, sliceOf } from "../paging";
import { MEMORY_STATUSES } from "../vocabulary";
import { type MemoryView, memoryView } from "./memory-view";
import { accountForReading, readableMemories } from "./read-memories";
import { memoryRecord, withStatus } from "./record";

export const listMemoriesInput = z.object({
  ...scopeFields,
  kind: label.optional(),
  store: label.optional().describe("`private`, or a store's name or id"),
  entity: z.string().max(1_000).optional(),
  entityPrefix: z.string().max(1_000).optional(),
  status: z
    .enum(MEMORY_STATUSES)
    .optional()
    .describe("By default an agent gets what is current, and a person all"),
  ...cursorFields,
});
type Input = z.infer<typeof listMemoriesInput>;

/** Newest first. */
export function listMemories(context: Context, input: Input): Promise<Slice<MemoryView>> {
  return transact(context, async (context) => {
    const now = context.now();
    const rows = await context.db.memory.findMany({
      where: {
        AND: [await readableMemories(context, input), ...filtersOf(context, input), ...narrowing(input)],
        kind: input.kind,
        ...(input.cursor && { id: { lt: input.cursor } }),
      },
      include: memoryRecord,
      orderBy: { id: "desc" },
      take: input.limit + 1,
    });
    const { items, nextCursor } = sliceOf(rows, input.limit);
    await accountForReading(context, items, { door: "list", named: input });
    return { items: items.map((memory) => memoryView(memory, now)), nextCursor };
  });
}

function filtersOf({ actor, now }: Context, { status, project, subject }: Input): Prisma.MemoryWhereInput[] {
  const asked = status && withStatus(status, now());
  if (actor.type === "person") return [asked ?? {}, { project, subject }];
  return [asked ?? { OR: [withStatus("active", now()), { status: "pending" }] }];
}

function narrowing({ store, entity, entityPrefix }: Input): Prisma.MemoryWhereInput[] {
  const named = store === PRIVATE_STORE ? { name: null } : { OR: [{ name: store }, { id: store }] };
  return [
    store ? { store: named } : {},
    entity ? { version: { entity } } : {},
    entityPrefix ? { version: { entity: { startsWith: escapeLike(entityPrefix) } } } : {},
  ];
}
