import type { Session } from "@memwarden/db";
import type { AnyContext } from "../context";
import type { MemoryRecord } from "../memories/record";
import { addDays } from "../time";

// Repetition is not evidence: a session confirms a statement only if it cannot have got it from the other.

export function areIndependent(first: Session, second: Session): boolean {
  return first.id !== second.id && first.resumedFromId !== second.id && second.resumedFromId !== first.id;
}

/** Not every read names its session, so any serving to the agent from a day before it counts. */
export async function wasServed(
  { db }: AnyContext,
  memory: MemoryRecord,
  session: Session,
): Promise<boolean> {
  const during = { gte: addDays(session.createdAt, -1), lte: session.lastActiveAt };
  const where = { memoryId: memory.id, readerId: session.agentId, createdAt: during };
  return (await db.traceItem.findFirst({ where, select: { rank: true } })) !== null;
}

/** Notes that a session made a statement. Answers with the turns of an independent one that made it too. */
export async function sightedElsewhere(
  { db, now }: AnyContext,
  fingerprint: string,
  { session, turnIds }: { session: Session; turnIds: string[] },
): Promise<string[] | undefined> {
  const earlier = await db.sighting.findMany({
    where: { fingerprint, session: { agentId: session.agentId } },
    include: { session: true },
    take: 5,
  });
  const data = [{ fingerprint, sessionId: session.id, turnIds, createdAt: now() }];
  await db.sighting.createMany({ data, skipDuplicates: true });
  return earlier.find((other) => areIndependent(other.session, session))?.turnIds;
}
