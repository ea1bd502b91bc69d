import type { z } from "zod";
import { requirePerson } from "../access/permissions";
import { agentActor, findVisibleAgent } from "../agents/agent-actor";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { type RecallResult, recallThrough } from "./recall";
import { recallInput } from "./request";

export const previewRecallInput = recallInput.omit({ sessionId: true }).extend({ agentId: id });

/** A recall as the agent would get it. It is traced as a preview: no agent saw it, and nothing is renewed. */
export async function previewRecall(
  context: Context,
  { agentId, ...input }: z.infer<typeof previewRecallInput>,
): Promise<RecallResult> {
  requirePerson(context, "read");
  const agent = await findVisibleAgent(context, agentId);
  await notePrivateReading(context, [privateToAgent(agent)]);
  return recallThrough(
    "playground",
    { ...context, actor: agentActor(agent), trigger: context.actor.name },
    input,
  );
}
