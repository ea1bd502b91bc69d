import type { Agent } from "@memwarden/db";
import { PRIVATE_STORE, type ReachableStore, reachableStores, TEAM_STORE } from "../access/reachable-stores";
import { visibleAgents } from "../access/visibility";
import { writableStore } from "../access/writable-store";
import type { Context } from "../context";
import { EngineError } from "../errors";
import type { Reason } from "../gate/reasons";
import type { Place } from "./input";

/** An import's place, with its agent found. */
export interface Destination extends Omit<Place, "agent"> {
  agent: Agent | undefined;
  stores: ReachableStore[];
}

export const NO_AGENT: Reason = {
  code: "no_agent",
  message: "Only an agent has private memory and sessions. Name one, or import with its key.",
};

export async function destinationOf(context: Context, place: Place): Promise<Destination> {
  const agent = await agentOf(context, place.agent);
  const stores = await reachableStores(context);
  const destination = { ...place, agent, stores };
  if (place.store?.toLowerCase() === PRIVATE_STORE && !agent)
    throw new EngineError("BAD_REQUEST", NO_AGENT.message);
  if (place.store) writableStore(context, stores, storeFor(destination, place.store));
  return destination;
}

/** With no agent to keep it, what is private waits for a person in the team's store, where it reaches no agent. */
export function storeFor({ store, agent, stores }: Destination, usual: string): string {
  const name = store ?? usual;
  if (name.toLowerCase() !== PRIVATE_STORE) return name;
  return stores.find((one) => agent && one.agent?.id === agent.id)?.id ?? TEAM_STORE;
}

async function agentOf({ db, actor }: Context, name: string | undefined): Promise<Agent | undefined> {
  const reachable = actor.type === "agent" ? { id: actor.id } : visibleAgents(actor);
  const named = name ? { OR: [{ id: name }, { name }] } : { ownerId: actor.ownerId };
  const agents = await db.agent.findMany({ where: { AND: [reachable, named] } });
  const own = agents.filter((agent) => agent.ownerId === actor.ownerId);
  const [agent, another] = own.length > 0 ? own : agents;
  if (!name) return another ? undefined : agent;
  if (!agent)
    throw new EngineError("NOT_FOUND", `No agent "${name}" is yours to import for. Check its name.`);
  if (another)
    throw new EngineError("BAD_REQUEST", `Several agents are named "${name}". Give the id of one.`);
  return agent;
}
