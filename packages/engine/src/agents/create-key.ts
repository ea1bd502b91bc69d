import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, type PersonContext, transact } from "../context";
import { newSecret } from "../credentials/secret";
import { EngineError } from "../errors";
import { id, label } from "../fields";
import { newId } from "../ids";
import { agentEvent, findVisibleAgent } from "./agent-actor";

export const toolField = label
  .default("custom")
  .describe("The tool that will hold the key, such as `claude-code`");
export const createKeyInput = z.object({ id, tool: toolField });
type Input = z.infer<typeof createKeyInput>;

export async function createKey(context: Context, input: Input): Promise<{ id: string; key: string }> {
  requirePerson(context, "write");
  return transact(context, (context) => addKey(context, input));
}

export async function addKey(
  context: PersonContext,
  { id: agentId, tool }: Input,
): Promise<{ id: string; key: string }> {
  const agent = await findVisibleAgent(context, agentId);
  // A key reads its agent's private memory unlogged, and writes in its name.
  if (agent.ownerId !== context.actor.id) {
    throw new EngineError(
      "FORBIDDEN",
      "Only an agent's owner makes its keys. Ask them, or create an agent of your own.",
    );
  }
  const { secret, ...stored } = newSecret("agentKey");
  const id = newId("key");
  await context.db.agentKey.create({ data: { id, agentId, tool, ...stored, createdAt: context.now() } });
  await recordEvent(context, agentEvent("key.created", agent, { tool }));
  return { id, key: secret };
}
