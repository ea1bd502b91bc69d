import type { Context } from "../context";
import { FEEDBACK_KIND, RULE_KIND } from "../kinds/default-kinds";
import { memoryRecord } from "../memories/record";
import { scrub } from "../scrub";
import { saveFindings } from "./save-findings";

/**
 * Corrections and rules often make up for one model's habits, so they come up for review under another.
 * Only a model that the agent has never run on counts: its tools take turns with theirs all day.
 */
export async function noteModel(context: Context, named: string): Promise<void> {
  const { db, actor } = context;
  if (actor.type !== "agent") return;
  const model = scrub(named);
  const [agent] = await db.$queryRaw<{ models: string[] }[]>`
    UPDATE agent SET models = models || ${model}::text WHERE id = ${actor.id} AND ${model} <> ALL(models)
    RETURNING models`;
  if (!agent || agent.models.length === 1) return;

  const memories = await db.memory.findMany({
    where: {
      teamId: actor.teamId,
      status: "active",
      kind: { in: [FEEDBACK_KIND, RULE_KIND] },
      OR: [{ authorId: actor.id }, { store: { agentId: actor.id } }],
      findings: { none: { type: "model_changed", status: "open" } },
    },
    include: memoryRecord,
  });
  const grounds = { type: "model_changed", agentId: actor.id, agentName: actor.name, model } as const;
  await saveFindings(
    context,
    memories
      .filter((memory) => memory.version.model !== model)
      .map((memory) => ({ memory, grounds, matter: [actor.id, model] })),
  );
}
