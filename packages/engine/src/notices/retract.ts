import type { AnyContext } from "../context";
import { newId } from "../ids";

/** Has each live session that was served one of these versions told to disregard it, once. */
export async function retract(
  { db, now }: AnyContext,
  versionIds: string[],
  reason: string | null,
): Promise<void> {
  const exposed = await db.$queryRaw<{ agentId: string; sessionId: string; versionId: string }[]>`
    SELECT DISTINCT ON (s.id, i."memoryId") s."agentId", s.id AS "sessionId", i."versionId"
    FROM trace_item i JOIN session s ON s.id = i."sessionId"
    WHERE i."versionId" = ANY(${versionIds}) AND i."readerId" IS NOT NULL AND s."endedAt" IS NULL
      AND NOT EXISTS (
        SELECT FROM notice n WHERE n."versionId" = i."versionId" AND n."sessionId" = s.id
          AND (n."toldAt" IS NULL OR n."toldAt" >= i."createdAt"))
    ORDER BY s.id, i."memoryId", i."createdAt" DESC`;
  await db.notice.createMany({
    data: exposed.map((one) => ({ ...one, id: newId("ntc"), type: "retraction", reason, createdAt: now() })),
  });
}
