import { z } from "zod";
import { type Context, transact } from "../context";
import { id, scopeFields } from "../fields";
import { reasonSchema, reasonsOf } from "../gate/reasons";
import { PROPOSAL_STATUSES } from "../vocabulary";
import { memorySchema, memoryView } from "./memory-view";
import { accountForReading, findReadableMemory } from "./read-memories";

export const getMemoryInput = z.object({ id, ...scopeFields });

export const memoryWithReview = memorySchema.extend({
  reasons: z.array(reasonSchema).describe("For its author: what the gate said"),
  review: z
    .object({
      id: z.string(),
      status: z.enum(PROPOSAL_STATUSES),
      reason: z.string().nullable(),
      decidedAt: z.date().nullable(),
    })
    .nullable()
    .describe("For its author: the proposal, and the reviewer's reason"),
});

export function getMemory(
  context: Context,
  input: z.infer<typeof getMemoryInput>,
): Promise<z.infer<typeof memoryWithReview>> {
  return transact(context, async (context) => {
    const { db, actor } = context;
    const memory = await findReadableMemory(context, input);
    await accountForReading(context, [memory], { door: "get", named: input });

    const view = memoryView(memory, context.now());
    const isAuthors =
      actor.type === "agent"
        ? memory.authorId === actor.id
        : actor.role === "lead" || memory.ownerId === actor.id;
    if (!isAuthors) return { ...view, reasons: [], review: null };
    const review = await db.proposal.findUnique({
      where: { versionId: memory.versionId },
      select: { id: true, status: true, reason: true, decidedAt: true },
    });
    return { ...view, reasons: reasonsOf(memory.version), review };
  });
}
