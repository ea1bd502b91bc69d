import { Prisma } from "@memwarden/db";
import { reachableStores } from "../access/reachable-stores";
import type { AnyContext } from "../context";
import { FADED_STRENGTH } from "../decay/strength";
import { liveStrengths } from "../decay/strength-sql";
import { saveFindings } from "../findings/save-findings";
import { archive } from "../memories/archive-memory";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import type { MemoryRecord } from "../memories/record";
import { addDays } from "../time";
import { BATCH, inBatches } from "./in-batches";

/** About three half-lives. */
const WEAK_STRENGTH = 0.1;
/** Counted from its arrival too, so that an import of old facts gets its chance. */
const UNUSED_DAYS = 30;
const MAX_UNVERIFIED = 200;

async function loadWeakerThan(
  context: AnyContext,
  strength: number,
  { where, limit }: { where: Prisma.Sql; limit: number },
): Promise<MemoryRecord[]> {
  const storeIds = (await reachableStores(context)).map((store) => store.id);
  const rows = await context.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${liveStrengths({ storeIds, now: context.now() })} AS live JOIN memory USING (id)
    WHERE strength < ${strength} AND "fadesAt" IS NOT NULL AND live.layer = 'long_term' AND ${where}
    ORDER BY live."useCount" DESC LIMIT ${limit}`;
  return loadMemoriesInOrder(
    context.db,
    rows.map((row) => row.id),
  );
}

/** Fading does not make a memory untrue, so nothing that depends on it is put in doubt. */
export function archiveFaded(context: AnyContext): Promise<number> {
  const where = Prisma.sql`greatest("lastUsedAt", "admittedAt") < ${addDays(context.now(), -UNUSED_DAYS)}`;
  return inBatches(() =>
    changeMemory(context, async (context, ledger) => {
      const faded = await loadWeakerThan(context, WEAK_STRENGTH, { where, limit: BATCH });
      for (const memory of faded) await archive(ledger, ledger.latest(memory));
      return faded.length;
    }),
  );
}

/** What agents go on using long after anybody verified it is where a stale belief does its harm. */
export async function noteUnverified(context: AnyContext): Promise<number> {
  const since = addDays(context.now(), -UNUSED_DAYS);
  const where = Prisma.sql`"lastUsedAt" >= ${since} AND "lastVerifiedAt" < ${since} AND NOT EXISTS (
    SELECT FROM finding f WHERE f."memoryId" = memory.id AND f.type = 'unverified' AND f."createdAt" > "lastVerifiedAt")`;
  const used = await loadWeakerThan(context, FADED_STRENGTH, { where, limit: MAX_UNVERIFIED });
  const findings = used.map((memory) => ({
    memory,
    grounds: { type: "unverified" } as const,
    matter: [memory.storeId],
    evidence: [memory.lastVerifiedAt],
  }));
  return (await saveFindings(context, findings)).length;
}
