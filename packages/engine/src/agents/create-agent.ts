import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { label } from "../fields";
import { newId } from "../ids";
import { agentEvent } from "./agent-actor";
import { addKey, toolField } from "./create-key";

export const createAgentInput = z.object({ name: label, tool: toolField });

/** An agent owned by the caller, with its private store and a first key. */
export async function createAgent(
  context: Context,
  { name, tool }: z.infer<typeof createAgentInput>,
): Promise<{ id: string; key: string; keyId: string }> {
  requirePerson(context, "write");
  return transact(context, async (context) => {
    const { teamId, id: ownerId } = context.actor;
    const createdAt = context.now();
    const store = { create: { id: newId("sto"), teamId, createdAt } };
    const agent = await context.db.agent.create({
      data: { id: newId("agt"), teamId, ownerId, name, roles: [], createdAt, store },
    });
    await recordEvent(context, agentEvent("agent.created", agent));
    const { key, id: keyId } = await addKey(context, { id: agent.id, tool });
    return { id: agent.id, key, keyId };
  });
}
