import type { Db } from "@memwarden/db";
import pLimit, { type LimitFunction } from "p-limit";

/** One at work, and two ready to follow it. */
const AT_ONCE = 3;

const linesOf = new WeakMap<Db, Map<string, LimitFunction>>();

/**
 * Waits in this process for a transaction that will wait for a lock. Each would otherwise hold a connection
 * meanwhile, and one team's writers would leave none for recalls or for other teams.
 */
export function inLine<T>(db: Db, name: string, work: () => Promise<T>): Promise<T> {
  // A transaction has its connection already, and may hold a lock that those ahead of it wait for.
  if (!("$connect" in db)) return work();
  const lines = linesOf.get(db) ?? new Map<string, LimitFunction>();
  const line = lines.get(name) ?? pLimit(AT_ONCE);
  linesOf.set(db, lines.set(name, line));
  return line(work);
}
