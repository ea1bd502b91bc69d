import { requireAgentOr } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";
import { agentEvent } from "./agent-actor";

/** A person revokes the keys of the agents that they see. An agent's key may revoke only itself. */
export async function revokeKey(context: Context, { id }: ById): Promise<void> {
  requireAgentOr(context, "write");
  await transact(context, async (context) => {
    const { db, actor } = context;
    const reach = actor.type === "person" ? { agent: visibleAgents(actor) } : { id: actor.keyId ?? "" };
    const where = { AND: [reach, { id, revokedAt: null }] };
    const { agent, tool } = found(await db.agentKey.findFirst({ where, include: { agent: true } }), "key");
    await db.agentKey.update({ where: { id }, data: { revokedAt: context.now() } });
    await recordEvent(context, agentEvent("key.revoked", agent, { tool }));
  });
}
