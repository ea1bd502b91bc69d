import type { ReachableStore } from "../access/reachable-stores";
import { type Scope, scopeOf } from "../access/scope";
import { memoriesForAgent, visibleMemories } from "../access/visibility";
import type { Context } from "../context";
import { found } from "../errors";
import { type MemoryRecord, memoryRecord } from "./record";

/** The memories that a write says it was derived from. One that the writer may not read is missing. */
export async function loadSources(
  { db, actor }: Context,
  ids: string[] | undefined,
  { stores, scope }: { stores: ReachableStore[]; scope: Partial<Scope> },
): Promise<MemoryRecord[]> {
  if (!ids?.length) return [];
  const readable =
    actor.type === "agent" ? memoriesForAgent(actor, stores, scopeOf(scope)) : visibleMemories(actor);
  const sources = await db.memory.findMany({
    where: { ...readable, id: { in: ids } },
    include: memoryRecord,
  });
  return ids.map((id) =>
    found(
      sources.find((source) => source.id === id),
      `memory as "${id}" in dependsOn`,
    ),
  );
}
