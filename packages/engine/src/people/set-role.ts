import type { Role } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { agentEvent } from "../agents/agent-actor";
import { recordEvent } from "../audit/record-event";
import { type AnyContext, type Context, type System, transactAlone } from "../context";
import { finishedDemo } from "../demo/demo-teams";
import { EngineError } from "../errors";
import { id } from "../fields";
import { ROLES } from "../vocabulary";
import { findMembership, type Member } from "./person-actor";

export const setRoleInput = z.object({
  userId: id,
  role: z.enum(ROLES).nullable().describe("Null removes the person"),
});

/** Whoever may no longer write loses their reviews, and their agents are frozen. Their memories stay. */
export async function setRole(
  context: Context,
  { userId, role }: z.infer<typeof setRoleInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transactAlone(context, "people", async (context) => {
    const member = await findMembership(context, userId);
    if (role !== "lead" && !(await hasOtherLead(context, member)))
      throw new EngineError("CONFLICT", "A team needs a lead. Make somebody else a lead first.");
    await changeRole(context, member, role);
  });
}

export async function hasOtherLead({ db }: System, { teamId, userId }: Member): Promise<boolean> {
  return (await db.membership.count({ where: { teamId, role: "lead", userId: { not: userId } } })) > 0;
}

/** Call it inside a transaction. */
export async function changeRole(
  context: AnyContext,
  { teamId, userId, user }: Member,
  role: Role | null,
): Promise<void> {
  const { db } = context;
  const where = { teamId_userId: { teamId, userId } };
  await (role ? db.membership.update({ where, data: { role } }) : db.membership.delete({ where }));
  await recordEvent(context, {
    action: role ? "member.role_changed" : "member.removed",
    target: { type: "member", id: userId },
    concernsId: userId,
    detail: { name: user.name, role },
  });
  if (role === null) await db.team.deleteMany({ where: finishedDemo(userId) });
  if (role === null || role === "viewer") await standDown(context, userId);
}

async function standDown(context: AnyContext, userId: string): Promise<void> {
  const { teamId } = context.actor;
  await context.db.storeReviewer.deleteMany({ where: { teamId, userId } });
  const agents = await context.db.agent.updateManyAndReturn({
    where: { teamId, ownerId: userId, frozenAt: null },
    data: { frozenAt: context.now() },
  });
  for (const agent of agents) await recordEvent(context, agentEvent("agent.frozen", agent));
}
