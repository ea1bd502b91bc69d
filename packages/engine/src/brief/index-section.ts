import type { AgentContext } from "../context";
import { liveStrengths } from "../decay/strength-sql";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { isHeld, isSuspect } from "../memories/record";
import { indexLine } from "../prompt/lines";
import type { Reach } from "../recall/range";
import { servedMemory } from "../traces/traced";
import type { BriefSection } from "./layout";

const MAX_LINES = 40;
/** Strength is worked out for this many, the latest used or verified. For all, it would delay a session's start. */
const WEIGHED = 200;

/** One short line for each of the strongest long-term memories. Being listed renews none of them. */
export async function indexSection(
  context: AgentContext,
  { stores, scope }: Reach,
  servedWhole: string[],
): Promise<BriefSection> {
  const now = context.now();
  const storeIds = stores.map((store) => store.id);
  const rows = await context.db.$queryRaw<{ id: string; total: number }[]>`
    WITH recent AS (
      SELECT id, subject, count(*) OVER ()::int AS total FROM memory
      WHERE "storeId" = ANY(${storeIds}) AND status = 'active' AND layer = 'long_term'
        AND ("expiresAt" IS NULL OR "expiresAt" > ${now}) AND id <> ALL(${servedWhole}::text[])
        AND (project IS NULL OR project = ${scope.project}) AND (subject IS NULL OR subject = ${scope.subject})
      ORDER BY subject IS NULL, greatest("lastUsedAt", "lastVerifiedAt") DESC LIMIT ${WEIGHED}
    )
    SELECT id, total FROM recent, LATERAL (
      SELECT strength FROM ${liveStrengths({ storeIds, now })} AS live WHERE live.id = recent.id OFFSET 0
    ) AS weighed
    ORDER BY subject IS NULL, strength DESC, id DESC LIMIT ${MAX_LINES}`;
  const memories = await loadMemoriesInOrder(
    context.db,
    rows.map((row) => row.id),
  );
  const entries = memories
    .filter((memory) => !isHeld(memory, now))
    .sort((first, second) => Number(isSuspect(first)) - Number(isSuspect(second)))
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
