import type { AnyContext } from "../context";
import { digestOf } from "../ids";

// What one dream has dealt with, no other tries again. So a rejected or undone change stays so.

export async function wasConsidered({ db, actor }: AnyContext, keys: unknown[]): Promise<boolean> {
  const digests = [...new Set(keys.map((key) => digestOf(key)))];
  return (
    (await db.considered.count({ where: { teamId: actor.teamId, key: { in: digests } } })) === digests.length
  );
}

/** Answers whether any of them is new. */
export async function consider({ db, actor }: AnyContext, keys: unknown[]): Promise<boolean> {
  const data = keys.map((key) => ({ teamId: actor.teamId, key: digestOf(key) }));
  return (await db.considered.createMany({ data, skipDuplicates: true })).count > 0;
}
