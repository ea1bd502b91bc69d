import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { cursorFields, type Slice, sliceOf } from "../paging";

export const listOwnAgentsInput = z.object(cursorFields);

export const ownAgentSchema = z.object({
  id: z.string(),
  name: z.string(),
  frozen: z.boolean(),
  keys: z.array(
    z.object({ id: z.string(), tool: z.string(), hint: z.string(), lastUsedAt: z.date().nullable() }),
  ),
});

/** The person's own agents, newest first, with the keys that still work. */
export async function listOwnAgents(
  context: Context,
  { cursor, limit }: z.infer<typeof listOwnAgentsInput>,
): Promise<Slice<z.infer<typeof ownAgentSchema>>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const agents = await db.agent.findMany({
    where: { teamId: actor.teamId, ownerId: actor.id, ...(cursor && { id: { lt: cursor } }) },
    include: { keys: { where: { revokedAt: null }, orderBy: { id: "asc" } } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return sliceOf(
    agents.map((agent) => ownAgentSchema.parse({ ...agent, frozen: agent.frozenAt !== null })),
    limit,
  );
}
