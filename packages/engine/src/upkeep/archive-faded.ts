import { Prisma } from "@memwarden/db";
import type { AnyContext } from "../context";
import { archive } from "../memories/archive-memory";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { addDays } from "../time";
import { BATCH, inBatches } from "./in-batches";
import { stretchesOfMemory } from "./stretches";
import { UNUSED_DAYS, weakerThan } from "./weaker-than";

/** About three half-lives. */
const WEAK_STRENGTH = 0.1;

/** Fading does not make a memory untrue, so nothing that depends on it is put in doubt. */
export async function archiveFaded(context: AnyContext): Promise<number> {
  const where = Prisma.sql`greatest("lastUsedAt", "admittedAt") < ${addDays(context.now(), -UNUSED_DAYS)}`;
  let archived = 0;
  for await (const stretch of stretchesOfMemory(context)) {
    archived += await inBatches(context, () =>
      changeMemory(context, async (context, ledger) => {
        const faded = await weakerThan(context, WEAK_STRENGTH, { stretch, where, limit: BATCH });
        for (const memory of await loadMemoriesInOrder(
          context.db,
          faded.map(({ id }) => id),
        ))
          await archive(ledger, ledger.latest(memory));
        return faded.length;
      }),
    );
  }
  return archived;
}
