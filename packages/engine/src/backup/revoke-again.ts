import type { PresentAccess } from "@memwarden/db";
import { agentEvent } from "../agents/agent-actor";
import { recordEvent } from "../audit/record-event";
import { asCaretaker, type System } from "../context";
import { changeRole, hasOtherLead } from "../people/set-role";
import { ROLES } from "../vocabulary";

export interface RevokedAgain {
  keys: number;
  tokens: number;
  agents: number;
  /** Removed, or given a lower role. */
  members: number;
  /** The emails of those who would have been, had their team another lead. */
  leadsKept: string[];
}

/**
 * Takes from a restored backup the access that the database it replaces had taken away. It never gives any.
 * Answers null if that database knew none of these teams.
 */
export async function revokeAgain(
  system: System,
  present: PresentAccess,
  madeAt: Date,
): Promise<RevokedAgain | null> {
  const { db } = system;
  if ((await db.team.count({ where: { id: { in: present.teams.map(({ id }) => id) } } })) === 0) return null;

  // The database may be older than the backup, which then knows better of all that can be undone.
  const isLater = ({ at }: { at: Date }): boolean => at > madeAt;
  const teamId = { in: present.teams.filter(isLater).map(({ id }) => id) };
  await db.invitation.deleteMany({
    where: { teamId, acceptedAt: null, id: { notIn: present.openInvitationIds } },
  });
  await db.signIn.deleteMany({ where: { id: { notIn: present.signInIds } } });
  return {
    keys: await revokeKeys(system, present.revokedKeys),
    tokens: await revokeTokens(system, present.revokedTokens),
    agents: await freezeAgents(system, present.frozenAgents.filter(isLater)),
    ...(await lowerRoles(system, present.changedMembers.filter(isLater))),
  };
}

async function revokeKeys(system: System, revoked: PresentAccess["revokedKeys"]): Promise<number> {
  let count = 0;
  for (const { id, at } of revoked) {
    const [key] = await system.db.agentKey.updateManyAndReturn({
      where: { id, revokedAt: null },
      data: { revokedAt: at },
      include: { agent: true },
    });
    if (!key) continue;
    const { agent, tool } = key;
    await recordEvent(asCaretaker(system, agent.teamId, "cli"), agentEvent("key.revoked", agent, { tool }));
    count++;
  }
  return count;
}

async function revokeTokens(system: System, revoked: PresentAccess["revokedTokens"]): Promise<number> {
  let count = 0;
  for (const { id, at } of revoked) {
    const [token] = await system.db.personalToken.updateManyAndReturn({
      where: { id, revokedAt: null },
      data: { revokedAt: at },
    });
    if (!token) continue;
    await recordEvent(asCaretaker(system, token.teamId, "cli"), {
      action: "token.revoked",
      target: { type: "token", id },
      concernsId: token.userId,
      detail: { name: token.name },
    });
    count++;
  }
  return count;
}

async function freezeAgents(system: System, frozen: PresentAccess["frozenAgents"]): Promise<number> {
  let count = 0;
  for (const { id, at } of frozen) {
    const [agent] = await system.db.agent.updateManyAndReturn({
      where: { id, frozenAt: null },
      data: { frozenAt: at },
    });
    if (!agent) continue;
    await recordEvent(asCaretaker(system, agent.teamId, "cli"), agentEvent("agent.frozen", agent));
    count++;
  }
  return count;
}

async function lowerRoles(
  system: System,
  changed: PresentAccess["changedMembers"],
): Promise<Pick<RevokedAgain, "members" | "leadsKept">> {
  let members = 0;
  const leadsKept: string[] = [];
  for (const { id: userId, teamId, role } of changed.toSorted((one, other) => +one.at - +other.at)) {
    const member = await system.db.membership.findFirst({
      where: { teamId, userId },
      include: { user: true },
    });
    if (!member || (role && ROLES.indexOf(role) <= ROLES.indexOf(member.role))) continue;
    if (await hasOtherLead(system, member)) {
      await changeRole(asCaretaker(system, teamId, "cli"), member, role);
      members++;
    } else leadsKept.push(member.user.email);
  }
  return { members, leadsKept };
}
