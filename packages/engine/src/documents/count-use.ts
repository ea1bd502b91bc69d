import type { AgentContext } from "../context";
import type { Traced } from "../traces/traced";

/** Counts one read for each document of which a passage was served. The traces hold the detail. */
export async function countDocumentUse({ db, actor, now }: AgentContext, served: Traced[]): Promise<void> {
  const chunkIds = served.filter((item) => item.source === "document").map((item) => item.id);
  if (chunkIds.length === 0) return;
  await db.$executeRaw`
    INSERT INTO document_use ("documentId", "agentId", reads, "lastReadAt")
    SELECT DISTINCT "documentId", ${actor.id}, 1, ${now()}::timestamp FROM document_chunk WHERE id = ANY(${chunkIds}) ORDER BY 1
    ON CONFLICT ("documentId", "agentId") DO UPDATE SET reads = document_use.reads + 1, "lastReadAt" = excluded."lastReadAt"`;
}
