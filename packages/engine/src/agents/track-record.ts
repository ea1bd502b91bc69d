import { requirePerson } from "../access/permissions";
import { forKind, reachableStores } from "../access/reachable-stores";
import type { Context } from "../context";
import type { ById } from "../fields";
import { agentActor, findVisibleAgent } from "./agent-actor";

/** Enough decisions to go by, and the share of them that must have been plain approvals. */
const EARNS_TRUST = { decided: 10, share: 0.95 };

/** How an agent's writes of one kind to one shared store have fared. */
export interface TrackRecord {
  storeId: string;
  store: string;
  kind: string;
  approved: number;
  edited: number;
  rejected: number;
  pending: number;
  /** Those that skipped review. */
  passed: number;
  /** Those that were later quarantined, however they got in. */
  quarantined: number;
  isTrusted: boolean;
  earnsTrust: boolean;
}

export async function trackRecord(context: Context, { id }: ById): Promise<TrackRecord[]> {
  requirePerson(context, "read");
  const agent = await findVisibleAgent(context, id);
  const stores = await reachableStores({ ...context, actor: agentActor(agent) });
  const rows = await context.db.$queryRaw<
    (Omit<TrackRecord, "isTrusted" | "earnsTrust"> & { layer: string })[]
  >`
    SELECT m."storeId", s.name AS store, m.kind, m.layer::text,
      count(*) FILTER (WHERE p.status IN ('approved', 'merged'))::int AS approved,
      count(*) FILTER (WHERE p.status = 'replaced')::int AS edited,
      count(*) FILTER (WHERE p.status = 'rejected')::int AS rejected,
      count(*) FILTER (WHERE p.status = 'pending')::int AS pending,
      count(*) FILTER (WHERE p.id IS NULL)::int AS passed,
      count(*) FILTER (WHERE m.status = 'quarantined')::int AS quarantined
    FROM memory_version v JOIN memory m ON m.id = v."memoryId" JOIN store s ON s.id = m."storeId"
      LEFT JOIN proposal p ON p."versionId" = v.id
    WHERE v."agentId" = ${id} AND v.number = 1 AND v."changesetId" IS NULL AND s."agentId" IS NULL
    GROUP BY m."storeId", s.name, m.kind, m.layer ORDER BY m."storeId", count(*) DESC, m.kind`;
  return rows.map(({ layer, ...row }) => {
    const store = stores.find((one) => one.id === row.storeId);
    const decided = row.approved + row.edited + row.rejected;
    const mayBeTrusted = layer === "long_term";
    return {
      ...row,
      isTrusted: mayBeTrusted && store !== undefined && forKind(store, row.kind).access === "write",
      earnsTrust:
        mayBeTrusted &&
        row.quarantined === 0 &&
        decided >= EARNS_TRUST.decided &&
        row.approved >= decided * EARNS_TRUST.share,
    };
  });
}
