import type { AgentContext } from "../context";
import { recordTrace } from "../traces/record-trace";
import type { Traced } from "../traces/traced";
import { type Folder, nameOf } from "./folder";
import type { Filed } from "./load-files";

/** Within this time, a listing does not trace again what an earlier one showed. */
const LISTING_MS = 600_000;

export function servedFile(
  { memoryId, versionId, flags }: Filed,
  how: Pick<Traced, "section" | "renews"> = {},
): Traced {
  return { id: memoryId, source: "memory", versionId, flags, ...how };
}

export async function traceFiles(
  context: AgentContext,
  { store, scope }: Folder,
  request: { action: "list" | "read" | "write"; listed?: number },
  served: Traced[],
): Promise<void> {
  await recordTrace(context, {
    door: "file",
    scope,
    served,
    request: { ...request, store: store && nameOf(store) },
  });
}

/** Names tell what memories say, so a listing is a read. But a mount or a watcher lists every few seconds. */
export async function traceListing(context: AgentContext, folder: Folder, files: Filed[]): Promise<void> {
  const { db, actor } = context;
  const [{ traces, versions }] = await db.$queryRaw<[{ traces: number; versions: string | null }]>`
    WITH recent AS MATERIALIZED (
      SELECT id FROM trace WHERE "agentId" = ${actor.id} AND "keyId" IS NOT DISTINCT FROM ${actor.keyId ?? null}
        AND "createdAt" > ${new Date(context.now().getTime() - LISTING_MS)} AND door = 'file' AND request->>'action' = 'list'
    )
    SELECT (SELECT count(*)::int FROM recent) AS traces,
      (SELECT string_agg("versionId", ' ') FROM trace_item WHERE "traceId" = ANY(ARRAY(SELECT id FROM recent))) AS versions`;
  const traced = new Set(versions?.split(" "));
  const served = files
    .filter((file) => !traced.has(file.versionId))
    .map((file) => servedFile(file, { section: "listing" }));
  if (served.length > 0 || traces === 0)
    await traceFiles(context, folder, { action: "list", listed: files.length }, served);
}
