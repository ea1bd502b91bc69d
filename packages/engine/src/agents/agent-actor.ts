import type { Agent, AgentKey } from "@memwarden/db";
import { visibleAgents } from "../access/visibility";
import type { AuditDetail, AuditEntry } from "../audit/record-event";
import type { AgentActor, PersonContext } from "../context";
import { found } from "../errors";
import type { AuditAction } from "../vocabulary";

export function agentActor({ id, teamId, name, ownerId, roles }: Agent, key?: AgentKey): AgentActor {
  return { type: "agent", id, teamId, name, ownerId, roles, keyId: key?.id, tool: key?.tool };
}

export async function findVisibleAgent({ db, actor }: PersonContext, id: string): Promise<Agent> {
  return found(await db.agent.findFirst({ where: { ...visibleAgents(actor), id } }), "agent");
}

export function agentEvent(action: AuditAction, agent: Agent, detail: AuditDetail = {}): AuditEntry {
  const target = { type: "agent", id: agent.id } as const;
  return { action, target, concernsId: agent.ownerId, detail: { name: agent.name, ...detail } };
}
