import type { Agent, Db, Prisma } from "@memwarden/db";
import { EngineError, found } from "../errors";

/** The one agent among these with that id, or else with that name. */
export async function findNamedAgent(db: Db, among: Prisma.AgentWhereInput, name: string): Promise<Agent> {
  const agents = await db.agent.findMany({ where: { AND: [among, { OR: [{ id: name }, { name }] }] } });
  // Anybody can name their agent after another's id.
  const identified = agents.find(({ id }) => id === name);
  if (!identified && agents.length > 1)
    throw new EngineError("BAD_REQUEST", `Several agents are named "${name}". Give the id of one.`);
  return found(identified ?? agents[0], "agent");
}
