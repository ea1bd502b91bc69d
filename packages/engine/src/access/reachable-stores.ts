import type { Access, Grant } from "@memwarden/db";
import type { AgentActor, AnyContext, Context, PersonActor } from "../context";
import { ACCESS_LEVELS } from "../vocabulary";
import { may } from "./permissions";
import { visibleStores } from "./visibility";

export const PRIVATE_STORE = "private";
export const TEAM_STORE = "team";

/** A store that the actor may read, and what else it may do there. */
export interface ReachableStore {
  id: string;
  name: string | null;
  /** Whose private store it is. */
  agent: { id: string; name: string; ownerId: string } | null;
  access: Access;
  /** With `write` in a shared store, the kinds that it holds for. Absent for all. */
  trustedKinds?: string[];
  /** Whether this credential may approve, confirm and archive here. */
  decides: boolean;
}

export async function reachableStores({ db, actor, changesetId }: AnyContext): Promise<ReachableStore[]> {
  const stores = await (actor.type === "person"
    ? personStores(db, actor)
    : actor.type === "agent"
      ? agentStores(db, actor)
      : allStores(db, actor.teamId));
  return changesetId ? stores.map(underReview) : stores;
}

/** Trust and approval are for what somebody writes themselves. What a dream or an import writes in their name is reviewed. */
function underReview(store: ReachableStore): ReachableStore {
  const access = !store.agent && store.access === "write" ? "propose" : store.access;
  return { ...store, access, decides: false };
}

async function allStores(db: Context["db"], teamId: string): Promise<ReachableStore[]> {
  const stores = await db.store.findMany({
    where: { teamId },
    select: { id: true, name: true, agent: { select: { id: true, name: true, ownerId: true } } },
  });
  return stores.map((store) => ({ ...store, access: store.agent ? "write" : "propose", decides: false }));
}

async function agentStores(db: Context["db"], agent: AgentActor): Promise<ReachableStore[]> {
  const stores = await db.store.findMany({
    where: { teamId: agent.teamId, OR: [{ agentId: agent.id }, { agentId: null }] },
    include: { grants: { where: { OR: [{ agentId: agent.id }, { role: { in: agent.roles } }] } } },
  });
  return stores.flatMap(({ id, name, agentId, grants, defaultAccess }) => {
    const counted = grantsThatCount(grants);
    const access = agentId ? "write" : (counted[0]?.access ?? defaultAccess);
    const isByKind = counted.length > 0 && counted.every((grant) => grant.kinds.length > 0);
    const trust = isByKind ? { trustedKinds: counted.flatMap((grant) => grant.kinds) } : {};
    const holder = agentId ? { id: agent.id, name: agent.name, ownerId: agent.ownerId } : null;
    return access ? [{ id, name, agent: holder, access, ...trust, decides: false }] : [];
  });
}

/** The agent's own grant wins, so a lead can also lower it. Otherwise its best role counts. */
function grantsThatCount(grants: Grant[]): Grant[] {
  const own = grants.filter((grant) => grant.agentId);
  const best = ACCESS_LEVELS.findLast((level) => grants.some((grant) => grant.access === level));
  return own.length > 0 ? own : grants.filter((grant) => grant.access === best);
}

/** The store as it stands for a write of one kind. */
export function forKind(store: ReachableStore, kind: string): ReachableStore {
  const isUntrusted = store.access === "write" && store.trustedKinds && !store.trustedKinds.includes(kind);
  return isUntrusted ? { ...store, access: "propose" } : store;
}

async function personStores(db: Context["db"], person: PersonActor): Promise<ReachableStore[]> {
  const stores = await db.store.findMany({
    where: visibleStores(person),
    include: {
      agent: { select: { id: true, name: true, ownerId: true } },
      reviewers: { where: { userId: person.id } },
    },
  });
  return stores.map(({ id, name, agent, reviewers }) => {
    const answersForIt = person.role === "lead" || agent?.ownerId === person.id || reviewers.length > 0;
    // A coding agent can use its owner's login, which must not let it put words in another person's agent.
    const isDirect = agent && (agent.ownerId === person.id || may(person, "approve"));
    const writeAccess = isDirect ? "write" : "propose";
    return {
      id,
      name,
      agent,
      access: may(person, "write") ? writeAccess : "read",
      decides: answersForIt && may(person, "approve"),
    };
  });
}

/** The store that an agent or person means by an id or a name. */
export function storesNamed(stores: ReachableStore[], name: string, ownerId: string): ReachableStore[] {
  const lowerName = name.toLowerCase();
  return stores.filter((store) =>
    lowerName === PRIVATE_STORE
      ? store.agent?.ownerId === ownerId
      : store.id === name || store.name === lowerName,
  );
}
