// Each query finds the rows that break an invariant. $1 is the ledger.
import { audienceSql } from "../../../packages/engine/src/search/shelves";

export type Query = (sql: string, parameters?: unknown[]) => Promise<Record<string, unknown>[]>;

const noted = (list: string, columns: string): string =>
  `jsonb_to_recordset($1::text::jsonb -> '${list}') AS noted(${columns})`;
const hasEvent = (target: string, ...actions: string[]): string =>
  `EXISTS (SELECT FROM audit_event WHERE "targetId" = ${target} AND action IN ('${actions.join("', '")}'))`;
const missing = (list: string, table: string): string =>
  `SELECT id FROM ${noted(list, "id text")} WHERE NOT EXISTS (SELECT FROM ${table} WHERE id = noted.id)`;

export const ACKNOWLEDGED = {
  "Acknowledged memories are lost": `
    SELECT id FROM ${noted("memories", "id text, text text")}
    WHERE NOT EXISTS (SELECT FROM memory_version WHERE "memoryId" = noted.id AND text = noted.text)`,
  "Acknowledged approvals are lost": `
    SELECT id FROM ${noted("approvals", "id text")}
    WHERE NOT EXISTS (SELECT FROM proposal WHERE id = noted.id AND status = 'approved')`,
  "Acknowledged turns are lost or doubled": `
    SELECT noted.session FROM ${noted("turns", "session text, ref text")}
    LEFT JOIN (session s JOIN turn t ON t."sessionId" = s.id) ON s.name = noted.session AND t.ref = noted.ref
    GROUP BY noted.session, noted.ref HAVING count(t.id) <> 1`,
  "Acknowledged records of imports are lost": `
    SELECT id FROM ${noted("imports", "id text, done int")}
    WHERE done > (SELECT count(*) FROM memory_version WHERE "changesetId" = noted.id)`,
  "Acknowledged changes of dreams are lost": missing("changes", "change"),
  "Traces of answered recalls are lost": missing("traces", "trace"),
  "Batches are stored in part": `
    SELECT mark FROM ${noted("batches", "mark text, size int")}
    JOIN memory_version ON split_part(text, ' ', 1) = mark GROUP BY mark, size HAVING count(*) <> size`,
};

export const CONSISTENT = {
  "Memories lack their version": `
    SELECT id FROM memory m
    WHERE NOT EXISTS (SELECT FROM memory_version WHERE id = m."versionId" AND "memoryId" = m.id)`,
  "Memories lack their audit event": `
    SELECT id FROM memory m WHERE NOT ${hasEvent("m.id", "write.stored", "write.pending")}`,
  "Audit events lack their memory": `
    SELECT id FROM audit_event e
    WHERE "targetType" = 'memory' AND NOT EXISTS (SELECT FROM memory WHERE id = e."targetId")`,
  "Memories are stored twice": `
    SELECT min(m.id) AS id FROM memory m JOIN memory_version v ON v.id = m."versionId"
    GROUP BY m."storeId", v.text HAVING count(*) > 1`,
  "Pending memories lack their proposal": `
    SELECT id FROM memory m
    WHERE status = 'pending' AND NOT EXISTS (SELECT FROM proposal WHERE "memoryId" = m.id AND status = 'pending')`,
  "Proposals disagree with their memory or the audit log": `
    SELECT p.id FROM proposal p JOIN memory m ON m.id = p."memoryId"
    WHERE p."versionId" = m."versionId" AND (
      (p.status = 'approved') <> (m."approvedAt" IS NOT NULL AND m.status <> 'pending')
      OR (p.status = 'approved') <> ${hasEvent("m.id", "proposal.approved")})`,
  "Replaced memories lack their successor or their audit event": `
    SELECT id FROM memory m WHERE status = 'superseded' AND NOT (
      EXISTS (SELECT FROM memory WHERE id = m."supersededById" AND "admittedAt" IS NOT NULL)
      AND ${hasEvent("m.id", "memory.replaced", "memory.merged", "proposal.merged")})`,
  "Attributes have no current value, or several": `
    SELECT v.entity FROM memory m JOIN memory_version v ON v.id = m."versionId"
    WHERE v.attribute IS NOT NULL AND NOT v."claimDerived" AND m."admittedAt" IS NOT NULL
    GROUP BY m."storeId", v.entity, v.attribute
    HAVING count(*) FILTER (WHERE m.status = 'active' AND m."heldById" IS NULL) <> 1`,
  "Memories are missing from the index, or on the wrong shelf": `
    SELECT m.id FROM memory m LEFT JOIN (search_entry e JOIN shelf s ON s.id = e."shelfId") ON e."itemId" = m.id
    WHERE s.audience IS DISTINCT FROM ${audienceSql.sql}`,
  "Turns are missing from the index": `
    SELECT id FROM turn t WHERE NOT EXISTS (SELECT FROM search_entry WHERE "itemId" = t.id)`,
  "Index entries lack their item, their postings or their place in the embedding queue": `
    SELECT e."itemId" FROM search_entry e
    LEFT JOIN (SELECT "entryId", count(*) FROM posting GROUP BY 1) AS posted ON posted."entryId" = e.id
    LEFT JOIN (SELECT id FROM memory UNION ALL SELECT id FROM turn UNION ALL SELECT id FROM log_entry) AS item
      ON item.id = e."itemId"
    LEFT JOIN embedding ON embedding."entryId" = e.id
    WHERE item.id IS NULL OR embedding."entryId" IS NULL OR coalesce(posted.count, 0) <> cardinality(e.terms)`,
  "Shelves miscount their entries": `
    SELECT id FROM shelf s WHERE entries <> (SELECT count(*) FROM search_entry WHERE "shelfId" = s.id)`,
  "Shelves miscount their terms": `
    SELECT term FROM shelf_term
    FULL JOIN (SELECT "shelfId", term, count(*) FROM posting GROUP BY 1, 2) AS posted USING ("shelfId", term)
    WHERE entries IS DISTINCT FROM posted.count`,
  "Sessions miscount their turns": `
    SELECT id FROM session s WHERE "turnCount" <> (SELECT count(*) FROM turn WHERE "sessionId" = s.id)`,
  "Imports disagree with their entries or their memories": `
    SELECT id FROM changeset c WHERE type = 'import' AND NOT (detail ->> 'done')::int = ALL (ARRAY[
      (SELECT count(*) FROM import_entry WHERE "changesetId" = c.id),
      (SELECT count(*) FROM memory_version WHERE "changesetId" = c.id)])`,
  "Dreams wrote what they cannot undo": `
    SELECT v.id FROM memory_version v JOIN changeset c ON c.id = v."changesetId"
    WHERE c.type = 'dream' AND NOT EXISTS (SELECT FROM change WHERE "versionId" = v.id)`,
};

/** These hold once the agents have finished, and a last dream has run. */
export const FINISHED = {
  "Imports never ended": `SELECT id FROM changeset WHERE type = 'import' AND "endedAt" IS NULL`,
  "Sessions' lessons were lost or learnt twice": `
    SELECT noted.session FROM ${noted("lessons", "session text")}
    LEFT JOIN (session s JOIN memory_version v ON v."sessionId" = s.id) ON s.name = noted.session
    GROUP BY noted.session HAVING count(v.id) <> 1`,
};

/** PostgreSQL's own checks of every table's pages, and of every B-tree against its table. Damage raises an error. */
export async function checkPages(query: Query): Promise<void> {
  const ours = "relnamespace = 'public'::regnamespace";
  await query("CREATE EXTENSION IF NOT EXISTS amcheck");
  await query(`SELECT bt_index_check(oid, true) FROM pg_class
    WHERE ${ours} AND relkind = 'i' AND relam = (SELECT oid FROM pg_am WHERE amname = 'btree')`);
  const [damage] =
    await query(`SELECT relname, msg FROM (SELECT * FROM pg_class WHERE ${ours} AND relkind = 'r') AS tables,
    verify_heapam(oid, check_toast => true)`);
  if (damage) throw new Error(`A table is damaged: ${JSON.stringify(damage)}`);
}
