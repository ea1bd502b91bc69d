import type { Prisma } from "@memwarden/db";
import type { AgentActor, PersonActor } from "../context";
import { type Scope, servedIn } from "./scope";

// Who may see which rows. Every read starts from one of these filters.

export function visibleAgents(person: PersonActor): Prisma.AgentWhereInput {
  return { teamId: person.teamId, ...(person.role !== "lead" && { ownerId: person.id }) };
}

/** Sessions and traces are seen by whoever may see their agent. */
export function ofVisibleAgents(person: PersonActor): { teamId: string; agent?: { ownerId: string } } {
  return { teamId: person.teamId, ...(person.role !== "lead" && { agent: { ownerId: person.id } }) };
}

export function visibleStores(person: PersonActor): Prisma.StoreWhereInput {
  if (person.role === "lead") return { teamId: person.teamId };
  return { teamId: person.teamId, OR: [{ agentId: null }, { agent: { ownerId: person.id } }] };
}

/** The stores whose memories the person answers for. */
export function storesInCareOf(person: PersonActor): Prisma.StoreWhereInput {
  if (person.role === "lead") return {};
  return { OR: [{ agent: { ownerId: person.id } }, { reviewers: { some: { userId: person.id } } }] };
}

export function visibleMemories(person: PersonActor): Prisma.MemoryWhereInput {
  if (person.role === "lead") return { teamId: person.teamId };
  return {
    teamId: person.teamId,
    OR: [
      { ownerId: person.id, store: { agentId: null } },
      { admittedAt: { not: null }, store: { agentId: null } },
      { store: storesInCareOf(person) },
    ],
  };
}

export function visibleProposals(person: PersonActor): Prisma.ProposalWhereInput {
  if (person.role === "lead") return { teamId: person.teamId };
  return {
    teamId: person.teamId,
    OR: [{ ownerId: person.id }, { memory: { store: storesInCareOf(person) } }],
  };
}

export function visibleAuditEvents(person: PersonActor): Prisma.AuditEventWhereInput {
  if (person.role === "lead") return { teamId: person.teamId };
  return { teamId: person.teamId, OR: [{ ownerId: person.id }, { concernsId: person.id }] };
}

export function memoriesForAgent(
  agent: AgentActor,
  stores: { id: string }[],
  scope: Scope,
): Prisma.MemoryWhereInput {
  return {
    storeId: { in: stores.map((store) => store.id) },
    status: { notIn: ["quarantined", "erased"] },
    OR: [{ admittedAt: { not: null } }, { authorId: agent.id }],
    NOT: { status: "pending", layer: "permanent" },
    ...servedIn(scope),
  };
}
