import type { System } from "../context";

/**
 * For the start of a server that has the database to itself, so that whatever is claimed was claimed by a dead one.
 * Otherwise its dream would block the next, and its texts go without vectors, until their leases ran out.
 */
export async function releaseLeases({ db, now }: System): Promise<void> {
  const later = { gt: now() };
  await db.changeset.updateMany({
    where: { endedAt: null, leasedUntil: later },
    data: { leasedUntil: now() },
  });
  await db.embeddingAttempt.updateMany({ where: { error: null, dueAt: later }, data: { dueAt: now() } });
}
