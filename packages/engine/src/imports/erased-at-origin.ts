import { visibleAgents, visibleMemories } from "../access/visibility";
import type { AnyContext } from "../context";

// What an agent erased of its own binds only that agent. A person who imports an older export could hand the
// very same record to another agent, or to the team, so it is also known by the id that it had.

/** Those of the memories that have been erased since. */
export async function erasedAmong({ db, actor }: AnyContext, ids: string[]): Promise<Set<string>> {
  if (actor.type !== "person" || ids.length === 0) return new Set();
  const where = { ...visibleMemories(actor), id: { in: ids }, status: "erased" } as const;
  return new Set((await db.memory.findMany({ where, select: { id: true } })).map(({ id }) => id));
}

/** The agents whose own erasures touched a session. */
export async function agentsThatErased({ db, actor }: AnyContext, sessionId?: string): Promise<string[]> {
  if (actor.type !== "person" || !sessionId) return [];
  const erasures = await db.erasure.findMany({
    where: { teamId: actor.teamId, ids: { has: sessionId } },
    select: { agentIds: true },
  });
  const where = { ...visibleAgents(actor), id: { in: erasures.flatMap(({ agentIds }) => agentIds) } };
  return (await db.agent.findMany({ where, select: { id: true } })).map(({ id }) => id);
}
