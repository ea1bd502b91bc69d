import type { AgentContext } from "../context";
import { liveStrengths } from "../decay/strength-sql";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { isHeld } from "../memories/record";
import { indexLine } from "../prompt/lines";
import type { Reach } from "../recall/gather";
import { servedMemory } from "../traces/record-trace";
import type { BriefSection } from "./layout";

const MAX_LINES = 40;

/** One short line for each of the strongest long-term memories. Being listed renews none of them. */
export async function indexSection(
  context: AgentContext,
  { stores, scope }: Reach,
  servedWhole: string[],
): Promise<BriefSection> {
  const now = context.now();
  const rows = await context.db.$queryRaw<{ id: string; total: number }[]>`
    SELECT id, count(*) OVER ()::int AS total
    FROM ${liveStrengths({ storeIds: stores.map((store) => store.id), now })} AS live
    WHERE layer = 'long_term' AND id <> ALL(${servedWhole}::text[])
      AND (project IS NULL OR project = ${scope.project}) AND (subject IS NULL OR subject = ${scope.subject})
    ORDER BY subject IS NULL, strength DESC, id DESC LIMIT ${MAX_LINES}`;
  const memories = await loadMemoriesInOrder(
    context.db,
    rows.map((row) => row.id),
  );
  const entries = memories
    .filter((memory) => !isHeld(memory, now))
    .map((memory) => {
      const item = servedMemory(memory, now);
      return { item, lines: indexLine(memory, item.flags) };
    });
  return {
    name: "index",
    heading: "## Index of memories",
    entries,
    beyond: (rows[0]?.total ?? 0) - rows.length,
  };
}
