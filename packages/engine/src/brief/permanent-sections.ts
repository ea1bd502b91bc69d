import { memoriesForAgent } from "../access/visibility";
import type { AgentContext } from "../context";
import { PROFILE_KIND } from "../kinds/default-kinds";
import { isHeld, isLive, type MemoryRecord, memoryRecord } from "../memories/record";
import { memoryLines } from "../prompt/lines";
import type { Reach } from "../recall/gather";
import { servedMemory } from "../traces/record-trace";
import type { BriefEntry, BriefSection } from "./section";

/** The profile and the rules, oldest first, so that a new rule leaves a cached prompt's start intact. */
export async function permanentSections(
  context: AgentContext,
  { stores, scope }: Reach,
): Promise<BriefSection[]> {
  const now = context.now();
  const memories = await context.db.memory.findMany({
    where: {
      ...memoriesForAgent(context.actor, stores, scope),
      status: "active",
      layer: "permanent",
    },
    include: memoryRecord,
    orderBy: { id: "asc" },
  });
  const inForce = memories.filter((memory) => isLive(memory, now) && !isHeld(memory, now));
  const entryOf = (memory: MemoryRecord): BriefEntry => {
    const item = { ...servedMemory(memory, now), renews: true };
    return { item, lines: memoryLines(memory, item.flags) };
  };
  return [
    {
      name: "profile",
      heading: "## Profile",
      entries: inForce.filter((one) => one.kind === PROFILE_KIND).map(entryOf),
    },
    {
      name: "rules",
      heading: "## Rules",
      entries: inForce.filter((one) => one.kind !== PROFILE_KIND).map(entryOf),
    },
  ];
}
