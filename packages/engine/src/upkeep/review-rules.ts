import type { AnyContext } from "../context";
import { saveFindings } from "../findings/save-findings";
import { RULE_KIND } from "../kinds/default-kinds";
import { memoryRecord } from "../memories/record";
import { addDays, DAY_MS } from "../time";

const REVIEW_DAYS = 180;

/** A rule never decays, so only a person can notice that it has outlived its reason. */
export async function reviewRules(context: AnyContext): Promise<number> {
  const now = context.now();
  const rules = await context.db.memory.findMany({
    where: {
      teamId: context.actor.teamId,
      kind: RULE_KIND,
      status: "active",
      lastVerifiedAt: { lte: addDays(now, -REVIEW_DAYS) },
      findings: { none: { type: "review_due", status: "open" } },
    },
    include: memoryRecord,
  });
  const findings = rules.map((memory) => ({
    memory,
    grounds: { type: "review_due", days: REVIEW_DAYS } as const,
    matter: [memory.storeId],
    // A dismissal lasts until the next period ends.
    evidence: [
      memory.lastVerifiedAt,
      Math.floor((now.getTime() - memory.lastVerifiedAt.getTime()) / DAY_MS / REVIEW_DAYS),
    ],
  }));
  return (await saveFindings(context, findings)).length;
}
