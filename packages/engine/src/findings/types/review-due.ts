import { RULE_KIND } from "../../kinds/default-kinds";
import { memoryRecord } from "../../memories/record";
import { addDays, DAY_MS } from "../../time";
import type { FindingType } from "./finding-type";

const REVIEW_DAYS = 180;

/** A rule never decays, so only a person can notice that it has outlived its reason. */
export const reviewDue: FindingType<{ days: number }> = {
  severity: () => 20,
  async look(context) {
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
    return rules.map((memory) => ({
      memory,
      detail: { days: REVIEW_DAYS },
      matter: [memory.storeId],
      // A dismissal lasts until the next period ends.
      evidence: [
        memory.lastVerifiedAt,
        Math.floor((now.getTime() - memory.lastVerifiedAt.getTime()) / DAY_MS / REVIEW_DAYS),
      ],
    }));
  },
};
