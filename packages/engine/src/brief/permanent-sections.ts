import { PROFILE_KIND } from "../kinds/default-kinds";
import type { MemoryRecord } from "../memories/record";
import { memoryLines } from "../prompt/lines";
import { servedMemory } from "../traces/traced";
import type { BriefEntry, BriefSection } from "./layout";

export function permanentSections(memories: MemoryRecord[], now: Date): BriefSection[] {
  const entryOf = (memory: MemoryRecord): BriefEntry => {
    const item = { ...servedMemory(memory, now), renews: true };
    return { item, lines: memoryLines(memory, item.flags) };
  };
  return [
    {
      name: "profile",
      heading: "## Profile",
      entries: memories.filter((one) => one.kind === PROFILE_KIND).map(entryOf),
    },
    {
      name: "rules",
      heading: "## Rules",
      entries: memories.filter((one) => one.kind !== PROFILE_KIND).map(entryOf),
    },
  ];
}
