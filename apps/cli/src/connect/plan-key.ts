import type { Agent, Me } from "@memwarden/client";
import { clientFor, notLoggedIn, personConnection } from "../account/clients";
import { type Connection, isAgentKey, serverUrl } from "../config/agent-connection";
import { readConfig, type SavedKey } from "../config/read-config";
import { Failure, hasStatus } from "../terminal/failure";

export interface KeyPlan {
  action: "keep" | "use-given" | "add-key" | "create-agent";
  agentName: string;
  /** Only this changes anything on the server. */
  obtain(): Promise<SavedKey>;
}

/** Which key `tool` gets. `wanted` is an agent's name or id. */
export async function planKey(tool: string, wanted: string | undefined): Promise<KeyPlan> {
  const config = readConfig();
  const saved = config.keys[tool];
  const given = process.env.MEMWARDEN_KEY;
  if (given && isAgentKey(given)) return useGiven({ url: serverUrl(config), key: given }, saved, wanted);

  const person = personConnection();
  const client = person && clientFor(person);
  const holder = saved && (!client || client.url === saved.url) ? await holderOf(saved) : undefined;
  const keep = saved &&
    holder && { action: "keep" as const, agentName: holder.name, obtain: async () => saved };
  if (!client) {
    if (keep && (!wanted || isNamed(holder, wanted))) return keep;
    throw notLoggedIn();
  }

  const { url } = client;
  const { items: agents } = await client.listAgents({ limit: 1_000 });
  // The list is newest first, and a person's first agent is their usual one.
  const agent = wanted
    ? findNamed(agents, wanted)
    : (agents.find(({ id }) => id === saved?.agentId) ?? agents.at(-1));
  if (!agent) {
    const name = wanted ?? `${(await client.me()).name.slice(0, 150)}'s agent`;
    const obtain = async (): Promise<SavedKey> => {
      const { id: agentId, key, keyId } = await client.createAgent({ name, tool });
      return { url, key, id: keyId, agentId };
    };
    return { action: "create-agent", agentName: name, obtain };
  }
  if (agent.frozen)
    throw new Failure("denied", `The agent "${agent.name}" is frozen. See ${url}/agents, or ask a lead.`);
  if (keep && holder.id === agent.id) return keep;
  const obtain = async (): Promise<SavedKey> => {
    const { id, key } = await client.createKey(agent.id, { tool });
    return { url, key, id, agentId: agent.id };
  };
  return { action: "add-key", agentName: agent.name, obtain };
}

async function useGiven(
  given: Connection,
  saved: SavedKey | undefined,
  wanted: string | undefined,
): Promise<KeyPlan> {
  const client = clientFor(given);
  const holder = await client.me();
  if (wanted && !isNamed(holder, wanted)) {
    throw new Failure(
      "usage",
      `MEMWARDEN_KEY belongs to the agent "${holder.name}". Unset it, or leave --agent out.`,
    );
  }
  const isSaved = saved?.key === given.key;
  const key = { url: client.url, key: given.key, id: isSaved ? saved.id : undefined, agentId: holder.id };
  return { action: isSaved ? "keep" : "use-given", agentName: holder.name, obtain: async () => key };
}

/** Undefined when the key has been revoked. */
async function holderOf(saved: SavedKey): Promise<Me | undefined> {
  try {
    return await clientFor(saved).me();
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    throw error;
  }
}

function isNamed({ id, name }: Agent | Me, wanted: string): boolean {
  return id === wanted || name.toLowerCase() === wanted.trim().toLowerCase();
}

function findNamed(agents: Agent[], wanted: string): Agent | undefined {
  const named = agents.filter((agent) => isNamed(agent, wanted));
  if (named.length > 1) {
    const ids = named.map(({ id }) => id).join(", ");
    throw new Failure("usage", `Several of your agents are named "${wanted}". Give --agent one of ${ids}.`);
  }
  if (named.length === 0 && wanted.startsWith("agt_")) {
    throw new Failure("missing", `You own no agent ${wanted}. Only an agent's owner makes its keys.`);
  }
  return named[0];
}
