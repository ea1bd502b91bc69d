import type { AnyContext } from "../context";
import { HISTORY_KIND } from "../kinds/default-kinds";
import { type MemoryRecord, memoryRecord } from "../memories/record";

export interface Dependant {
  memory: MemoryRecord;
  /** The memory that it names in `dependsOn`. */
  throughId: string;
}

/** All that was derived from `sources`, transitively. What happened stays true, so the trail ends at history. */
export async function dependantsOf(
  { db }: AnyContext,
  sources: MemoryRecord[],
  { exceptId }: { exceptId?: string } = {},
): Promise<Dependant[]> {
  const seen = new Set([exceptId, ...sources.map((source) => source.id)]);
  const dependants: Dependant[] = [];
  for (let level = sources.map((source) => source.id); level.length > 0; ) {
    const links = await db.dependency.findMany({
      where: { sourceId: { in: level }, memory: { kind: { not: HISTORY_KIND } } },
      include: { memory: { include: memoryRecord } },
      orderBy: { memoryId: "asc" },
    });
    level = [];
    for (const { memory, sourceId } of links) {
      // One that was put away passes the doubt on. One that was replaced has raised its own.
      if (seen.has(memory.id) || memory.status === "superseded") continue;
      seen.add(memory.id);
      level.push(memory.id);
      if (memory.status === "active" || memory.status === "pending")
        dependants.push({ memory, throughId: sourceId });
    }
  }
  return dependants;
}
