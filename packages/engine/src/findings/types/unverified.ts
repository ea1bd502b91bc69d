import { Prisma } from "@memwarden/db";
import { FADED_STRENGTH } from "../../decay/strength";
import { loadMemoriesInOrder } from "../../memories/load-in-order";
import { addDays } from "../../time";
import { stretchesOfMemory } from "../../upkeep/stretches";
import { UNUSED_DAYS, weakerThan } from "../../upkeep/weaker-than";
import type { FindingType } from "./finding-type";

const AT_MOST = 200;

/** What agents go on using long after anybody verified it is where a stale belief does its harm. */
export const unverified: FindingType = {
  severity: () => 25,
  async look(context) {
    const since = addDays(context.now(), -UNUSED_DAYS);
    const where = Prisma.sql`"lastUsedAt" >= ${since} AND "lastVerifiedAt" < ${since} AND NOT EXISTS (
      SELECT FROM finding f WHERE f."memoryId" = live.id AND f.type = 'unverified' AND f."createdAt" > "lastVerifiedAt")`;
    const weak: { id: string; useCount: number }[] = [];
    for await (const stretch of stretchesOfMemory(context))
      weak.push(...(await weakerThan(context, FADED_STRENGTH, { stretch, where, limit: AT_MOST })));
    const mostUsed = weak.sort((first, second) => second.useCount - first.useCount).slice(0, AT_MOST);
    const used = await loadMemoriesInOrder(
      context.db,
      mostUsed.map(({ id }) => id),
    );
    return used.map((memory) => ({
      memory,
      detail: {},
      matter: [memory.storeId],
      evidence: [memory.lastVerifiedAt],
    }));
  },
};
