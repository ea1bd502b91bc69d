import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { agentEvent, findVisibleAgent } from "../agents/agent-actor";
import { recordEvent } from "../audit/record-event";
import { QUARANTINE_WARNING } from "../cascades/warnings";
import type { Context, PersonContext } from "../context";
import { EngineError, found } from "../errors";
import { id } from "../fields";
import { findInvestigation } from "../investigate/investigation";
import { retract } from "../notices/retract";
import { scrub } from "../scrub";
import { dryRun } from "../undo/dry-run";
import { undoably } from "../undo/undoably";
import { type Containment, loadContainments } from "./containment-view";
import { planSchema, reasonField } from "./plan";
import { rollBack } from "./roll-back";
import { sweep } from "./sweep";
import { withdrawChosen } from "./withdraw-chosen";

export { containmentSchema } from "./containment-view";

export const containInput = z.object({
  plan: planSchema,
  freezeAgentId: id.optional(),
  reason: reasonField,
  investigationId: id.optional(),
});
type Input = z.infer<typeof containInput>;

export const withdrawInput = z.object({ id, reason: reasonField });

/** Carries out a plan as one changeset, which one undo takes back. */
export async function contain(context: Context, input: Input): Promise<Containment> {
  requirePerson(context, "contain");
  const { plan, investigationId } = input;
  const reason = scrub(input.reason) || null;
  if (investigationId) await findInvestigation(context, investigationId);
  if (plan.action === "freeze" && !input.freezeAgentId)
    throw new EngineError("BAD_REQUEST", "Choose the agent to freeze.");

  const changeset = {
    type: "containment",
    investigationId,
    detail: { action: plan.action, reason },
  } as const;
  const { id } = await undoably(context, changeset, async (context) => {
    const withdrawn = await carryOut(context, input);
    await unquote(context);
    await retract(context, withdrawn, reason);
    if (input.freezeAgentId) await freeze(context, input.freezeAgentId);
  });
  return found((await loadContainments(context, { id }))[0], "containment");
}

export function previewContainment(context: Context, input: Input): Promise<Containment> {
  return dryRun(context, (context) => contain(context, input));
}

export function quarantineMemory(
  context: Context,
  { id, reason }: z.infer<typeof withdrawInput>,
): Promise<Containment> {
  return contain(context, { plan: { action: "quarantine", memoryId: id, descendants: [] }, reason });
}

export function revertMemory(
  context: Context,
  { id, reason }: z.infer<typeof withdrawInput>,
): Promise<Containment> {
  return contain(context, { plan: { action: "revert", memoryId: id, descendants: [] }, reason });
}

/** Answers with the versions that agents must no longer believe. */
async function carryOut(context: PersonContext, { plan }: Input): Promise<string[]> {
  if (plan.action === "freeze") return [];
  if (plan.action === "rollback") return rollBack(context, plan);
  const ids = plan.action === "sweep" ? await sweep(context, plan) : await withdrawChosen(context, plan);
  const versions = await context.db.memoryVersion.findMany({
    where: { memoryId: { in: ids } },
    select: { id: true },
  });
  return versions.map((version) => version.id);
}

/** A warning that was written when the memory expired or was archived quotes it. */
async function unquote({ db, actor }: PersonContext): Promise<void> {
  await db.finding.updateMany({
    where: {
      teamId: actor.teamId,
      status: "open",
      type: "suspect",
      successorId: null,
      warning: { not: QUARANTINE_WARNING },
      counterpart: { status: "quarantined" },
    },
    data: { warning: QUARANTINE_WARNING },
  });
}

async function freeze(context: PersonContext, agentId: string): Promise<void> {
  const agent = await findVisibleAgent(context, agentId);
  if (agent.frozenAt) return;
  await context.db.agent.update({ where: { id: agentId }, data: { frozenAt: context.now() } });
  await recordEvent(context, agentEvent("agent.frozen", agent));
}
