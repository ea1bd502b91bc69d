import type { Prisma } from "@memwarden/db";
import { may, requirePerson } from "../access/permissions";
import { findNamedAgent } from "../agents/find-named-agent";
import type { AnyContext, Context } from "../context";
import { EngineError, found } from "../errors";

/** What an erasure may touch. */
export interface Reach {
  /** Only these agents' private memory and sessions. Left out, the whole team. */
  agentIds?: string[];
  /** Only what is filed under this subject. */
  subject?: string;
}

export async function reachOf(
  context: Context,
  { agentId, subject }: { agentId?: string; subject?: string },
): Promise<Reach> {
  const { db, actor } = context;
  if (actor.type === "agent") {
    found([undefined, actor.id, actor.name].includes(agentId) || undefined, "agent");
    return { agentIds: [actor.id], subject };
  }
  // A lead's weaker token is refused, or it would erase less than was meant and report success.
  if (actor.role === "lead" && !agentId) {
    requirePerson(context, "contain");
    return { subject };
  }
  if (!may(actor, "contain")) requirePerson(context, "write");
  const where = { teamId: actor.teamId, ...(!may(actor, "contain") && { ownerId: actor.id }) };
  const agents = agentId
    ? [await findNamedAgent(db, where, agentId)]
    : await db.agent.findMany({ where, select: { id: true } });
  if (agents.length === 0)
    throw new EngineError(
      "FORBIDDEN",
      "A member erases only within their own agents' private memory, and you have no agent. Ask a lead.",
    );
  return { agentIds: agents.map(({ id }) => id), subject };
}

export function agentsIn({ actor }: AnyContext, { agentIds }: Reach): Prisma.AgentWhereInput {
  return { teamId: actor.teamId, ...(agentIds && { id: { in: agentIds } }) };
}

export function storesIn({ actor }: AnyContext, { agentIds }: Reach): Prisma.StoreWhereInput {
  return { teamId: actor.teamId, ...(agentIds && { agentId: { in: agentIds } }) };
}

export function memoriesIn(context: AnyContext, reach: Reach): Prisma.MemoryWhereInput {
  return { store: storesIn(context, reach), subject: reach.subject };
}
