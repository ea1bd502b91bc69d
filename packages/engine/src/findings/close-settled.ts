import type { Context } from "../context";

/** Closes the findings that a change has made moot, by whatever way it came. */
export async function closeSettledFindings({ db, actor, now }: Context): Promise<void> {
  await db.$executeRaw`
    UPDATE finding f SET status = 'resolved', "closedAt" = ${now()}
    WHERE "teamId" = ${actor.teamId} AND status = 'open' AND CASE type
      WHEN 'conflict' THEN NOT EXISTS (
        SELECT FROM memory weaker JOIN memory stronger ON stronger.id = weaker."heldById"
        WHERE weaker.id = f."memoryId" AND stronger.id = f."counterpartId"
          AND weaker.status = 'active' AND stronger.status = 'active' AND weaker."claimKey" = stronger."claimKey")
      WHEN 'reported' THEN EXISTS (
        SELECT FROM memory WHERE id = f."memoryId" AND (status <> 'active' OR "approvedAt" > f."createdAt"))
    END`;
}
