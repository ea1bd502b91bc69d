import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { EngineError } from "../errors";
import { id, slug } from "../fields";
import { agentEvent, findVisibleAgent } from "./agent-actor";

export const configureAgentInput = z.object({
  id,
  roles: z.array(slug).max(20).optional(),
  frozen: z.boolean().optional(),
});

/** For leads alone, since a role brings its grants with it. A frozen agent's keys are all refused. */
export async function configureAgent(
  context: Context,
  { id, roles, frozen }: z.infer<typeof configureAgentInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    const { db, actor } = context;
    const agent = await findVisibleAgent(context, id);
    if (roles) {
      await db.agent.update({ where: { id }, data: { roles: [...new Set(roles)] } });
      await recordEvent(context, agentEvent("agent.roles_changed", agent, { roles }));
    }
    if (frozen === undefined) return;
    const owner = { teamId: actor.teamId, userId: agent.ownerId, role: { not: "viewer" as const } };
    if (!frozen && !(await db.membership.findFirst({ where: owner }))) {
      throw new EngineError(
        "CONFLICT",
        "This agent's owner may no longer run agents. Make them a member first.",
      );
    }
    await db.agent.update({ where: { id }, data: { frozenAt: frozen ? context.now() : null } });
    await recordEvent(context, agentEvent(frozen ? "agent.frozen" : "agent.unfrozen", agent));
  });
}
