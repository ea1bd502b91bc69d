import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { scopeOf } from "../access/scope";
import { type Context, transact } from "../context";
import { EngineError } from "../errors";
import { id, scopeFields } from "../fields";
import { withoutPromptBlocks } from "../prompt/read-back";
import { openNamedSessions } from "../sessions/open-session";
import { storeLogEntry } from "./store-entry";

export const appendLogInput = z.object({
  text: z.string().max(4_000),
  ...scopeFields,
  sessionId: id.optional(),
});

export async function appendLog(
  context: Context,
  input: z.infer<typeof appendLogInput>,
): Promise<{ id: string }> {
  requireAgent(context);
  const text = withoutPromptBlocks(input.text).trim();
  if (!text) throw new EngineError("BAD_REQUEST", '"text" has nothing of your own in it. Say what happened.');
  return transact(context, async (context) => {
    const [session] = await openNamedSessions(context, [input]);
    const origin = {
      agentId: context.actor.id,
      sessionId: session?.id ?? null,
      ...scopeOf(session ?? input),
    };
    return { id: await storeLogEntry(context, { ...origin, text, isDerived: false }) };
  });
}
