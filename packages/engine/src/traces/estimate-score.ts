import type { Db, Trace } from "@memwarden/db";
import { termsOf } from "@memwarden/language/text/terms";
import { strengthAt } from "../decay/strength";
import type { MemoryRecord } from "../memories/record";
import { STRENGTH_SHARE } from "../recall/score";
import { B, K1 } from "../search/keyword-search";
import { searchableText } from "../search/shelves";
import type { Explanation } from "./record-trace";

/** What a memory that missed the shortlist would have scored, by the trace's own term weights and its best item. */
export async function estimateScore(db: Db, trace: Trace, memory: MemoryRecord): Promise<number> {
  const served = await db.memoryVersion.findMany({ where: { traceItems: { some: { traceId: trace.id } } } });
  const { terms, averageLength } = trace.stages as unknown as Explanation;
  const bm25 = (text: string): number => {
    const words = termsOf(text);
    const norm = K1 * (1 - B + (B * words.length) / (averageLength ?? words.length));
    return terms.reduce((sum, { term, weight }) => {
      const frequency = words.filter((word) => word === term).length;
      return sum + (weight * frequency) / (frequency + norm);
    }, 0);
  };
  const own = bm25(searchableText(memory.version));
  const best = Math.max(own, ...served.map((version) => bm25(searchableText(version))));
  const strength = strengthAt(memory, memory.policy.halfLifeDays, trace.createdAt);
  return best > 0 ? (own / best) * (1 - STRENGTH_SHARE + STRENGTH_SHARE * strength) : 0;
}
