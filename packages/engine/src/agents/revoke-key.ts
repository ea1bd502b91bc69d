import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";
import { agentEvent } from "./agent-actor";

export async function revokeKey(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "write");
  await transact(context, async (context) => {
    const where = { id, revokedAt: null, agent: visibleAgents(context.actor) };
    const { agent, tool } = found(
      await context.db.agentKey.findFirst({ where, include: { agent: true } }),
      "key",
    );
    await context.db.agentKey.update({ where: { id }, data: { revokedAt: context.now() } });
    await recordEvent(context, agentEvent("key.revoked", agent, { tool }));
  });
}
