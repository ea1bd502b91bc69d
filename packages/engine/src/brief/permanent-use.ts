import { isServedIn } from "../access/scope";
import type { Context } from "../context";
import { type MemoryRecord, memoryRecord, withStatus } from "../memories/record";
import { applyPrecedence } from "../rules/precedence";
import { costOfSection } from "./layout";
import { permanentSections } from "./permanent-sections";

export interface PermanentUse {
  tokens: number;
  budget: number;
}

export async function permanentBudget({ db, actor }: Context): Promise<number> {
  return (await db.team.findUniqueOrThrow({ where: { id: actor.teamId }, select: { permanentTokens: true } }))
    .permanentTokens;
}

export function permanentCost(memories: MemoryRecord[], now: Date): number {
  return permanentSections(memories, now).reduce((sum, section) => sum + costOfSection(section), 0);
}

/** What permanent memory would take of the fullest brief that `proposed` joins. Other agents' private stores are not counted. */
export async function permanentUseWith(
  context: Context,
  proposed: MemoryRecord,
  replaced: MemoryRecord | undefined,
): Promise<PermanentUse> {
  const now = context.now();
  const others = await context.db.memory.findMany({
    where: {
      ...withStatus("active", now),
      teamId: context.actor.teamId,
      layer: "permanent",
      id: { not: replaced?.id },
      store: { OR: [{ agentId: null }, { id: proposed.storeId }] },
    },
    include: memoryRecord,
  });
  const all = [...others, { ...proposed, status: "active" as const }];
  const projects = new Set(all.map((memory) => proposed.project ?? memory.project));
  const costs = [...projects].map((project) => {
    const served = all.filter((memory) => isServedIn(memory, { project, subject: proposed.subject }));
    return permanentCost(applyPrecedence(served).inForce, now);
  });
  return { tokens: Math.max(...costs), budget: await permanentBudget(context) };
}
