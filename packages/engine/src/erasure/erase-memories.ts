import type { Db } from "@memwarden/db";
import { VAGUE_WARNING } from "../cascades/warnings";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { releaseHeld } from "../memories/release-held";
import type { Chosen } from "./choose";
import { ERASED } from "./passages";
import type { Work } from "./work";

type Ids = { id: string }[];

/**
 * Leaves of each memory a row without words, at which traces still point. What it replaced stays replaced,
 * what it held back is weighed again, and what was derived from it is put in doubt.
 */
export async function eraseMemories(work: Work, { memoryIds: ids, versions }: Chosen): Promise<void> {
  const { db, actor, now } = work.context;
  work.count(
    "memories",
    ids.map((id) => ({ id })),
  );
  const versionIds = work.count("versions", versions);
  work.notePlaceholders(versions);
  await work.unindex(ids);

  await db.$executeRaw`
    UPDATE memory_version SET text = ${ERASED}, entity = NULL, attribute = NULL, value = NULL, why = NULL, "howToApply" = NULL,
      "fileName" = NULL, description = NULL, title = NULL, "fileLayout" = NULL, heading = NULL, source = NULL,
      consent = NULL, purpose = NULL, anchors = '{}', reasons = '[]'
    WHERE "memoryId" = ANY(${ids}::text[])`;
  work.count(
    "proposals",
    await db.$queryRaw<Ids>`
    UPDATE proposal SET reason = NULL, status = CASE status WHEN 'pending' THEN 'withdrawn' ELSE status END,
      "decidedAt" = coalesce("decidedAt", ${now()})
    WHERE "memoryId" = ANY(${ids}::text[]) RETURNING id`,
  );
  work.count(
    "findings",
    await db.$queryRaw<Ids>`DELETE FROM finding WHERE "memoryId" = ANY(${ids}::text[]) RETURNING id`,
  );
  await db.$executeRaw`DELETE FROM notice WHERE "versionId" = ANY(${versionIds}::text[])`;
  await forgetQuotations(db, actor.teamId, ids);

  await changeMemory(work.context, async (_, ledger) => {
    const memories = await loadMemoriesInOrder(db, ids);
    for (const memory of memories) {
      const keys = { fingerprint: memory.id, claimKey: null };
      const standing = { status: "erased", heldById: null, supersededById: null } as const;
      ledger.change(memory, { ...keys, ...standing, flags: [] }, { action: "memory.erased" });
      ledger.upheavals.push({ cause: "withdrawn", memory, byLinksAlone: true });
    }
    for (const memory of memories) await releaseHeld(ledger, memory);
  });
}

/** Other records quote a memory beside its id, often cut short. None of this is counted, as the caller may not see it all. */
async function forgetQuotations(db: Db, teamId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const quoting = await db.$queryRaw<Ids>`
    UPDATE finding SET detail = detail - 'topic' - 'from' - 'to', "successorId" = NULL, evidence = NULL,
      warning = CASE WHEN warning IS NOT NULL THEN ${VAGUE_WARNING} END
    WHERE type IN ('suspect', 'disagreement') AND ("counterpartId" = ANY(${ids}) OR "successorId" = ANY(${ids})) RETURNING id`;
  await db.$executeRaw`
    UPDATE journal SET before = before - 'fingerprint' - 'claimKey' - 'detail' - 'warning' - 'successorId',
      after = after - 'fingerprint' - 'claimKey' - 'detail' - 'warning' - 'successorId'
    WHERE "rowId" = ANY(${[...ids, ...quoting.map(({ id }) => id)]})`;
  // Why a lead withdrew a memory is often told in its words.
  await db.$executeRaw`
    UPDATE changeset c SET detail = detail || '{"reason": null}' WHERE "teamId" = ${teamId} AND type = 'containment'
      AND EXISTS (SELECT FROM journal WHERE "changesetId" = c.id AND "rowId" = ANY(${ids}) AND after->'status' IS NOT NULL)`;
  // An undo must not open their proposals again.
  await db.$executeRaw`
    DELETE FROM journal j WHERE "changesetId" IN (SELECT id FROM changeset WHERE "teamId" = ${teamId}) AND (
      "rowId" IN (SELECT id FROM proposal WHERE "memoryId" = ANY(${ids}))
      OR "table" = 'finding' AND NOT EXISTS (SELECT FROM finding WHERE id = j."rowId"))`;
  await db.$executeRaw`UPDATE change SET prior = NULL WHERE "memoryId" = ANY(${ids})`;
  await db.$executeRaw`UPDATE investigation SET answer = ${ERASED} WHERE "memoryId" = ANY(${ids})`;

  await db.$executeRaw`
    UPDATE memory_version SET reasons = (
      SELECT coalesce(jsonb_agg(reason) FILTER (WHERE NOT coalesce(reason->>'memoryId' = ANY(${ids}), false)), '[]')
      FROM jsonb_array_elements(reasons) AS reason)
    WHERE "memoryId" IN (SELECT id FROM memory WHERE "teamId" = ${teamId})
      AND EXISTS (SELECT FROM jsonb_array_elements(reasons) AS reason WHERE reason->>'memoryId' = ANY(${ids}))`;
  await db.$executeRaw`
    UPDATE import_entry SET reasons = '[]', text = NULL, key = CASE WHEN "targetId" = ANY(${ids}) THEN NULL ELSE key END,
      source = CASE WHEN "targetId" = ANY(${ids}) THEN ${ERASED} ELSE source END
    WHERE "changesetId" IN (SELECT id FROM changeset WHERE "teamId" = ${teamId}) AND ("targetId" = ANY(${ids})
      OR EXISTS (SELECT FROM jsonb_array_elements(reasons) AS reason WHERE reason->>'memoryId' = ANY(${ids})))`;
}
