import { grouped } from "../grouped";
import { ArchiveError, byId, REMEDY } from "./archive";
import { FACTS } from "./manifest";
import { SESSIONS } from "./session-files";
import { type AnyRow, columnsOf, TABLE_NAMES, type TableName, type Tables } from "./tables";

export function idsByTable(tables: Tables): Map<string, Set<unknown>> {
  return new Map(
    TABLE_NAMES.map((table) => [table, new Set(tables[table].flatMap((row: AnyRow) => row.id ?? []))]),
  );
}

/** Refuses rows that name what the archive does not hold, or that the engine takes never to occur. */
export function checkReferences(tables: Tables): void {
  function demand<Table extends TableName>(
    table: Table,
    problem: string,
    holds: (row: Tables[Table][number]) => unknown,
  ): void {
    const rows: Tables[Table][number][] = tables[table];
    const at = rows.findIndex((row) => !holds(row));
    if (at < 0) return;
    const file = table === "sessions" || table === "turns" ? SESSIONS : FACTS;
    const { id = `row ${at + 1}` } = rows[at] as AnyRow;
    throw new ArchiveError(file, `In ${table}, ${id} ${problem}. ${REMEDY}`);
  }

  const ids = idsByTable(tables);
  for (const table of TABLE_NAMES) {
    const seen = new Set<unknown>();
    demand(table, "occurs twice", ({ id }: AnyRow) => !id || (!seen.has(id) && seen.add(id)));
    for (const [name, { link }] of columnsOf(table)) {
      if (!link || link.mayDangle) continue;
      const isHeld = (row: AnyRow): unknown => row[name] === null || ids.get(link.table)?.has(row[name]);
      demand(table, `has a "${name}" that is not among the ${link.table}`, isHeld);
    }
  }

  const versions = byId(tables.versions);
  const isOf = (memoryId: string, versionId: string): boolean =>
    versions.get(versionId)?.memoryId === memoryId;
  const begun = new Set(tables.versions.flatMap((one) => (one.number === 1 ? one.memoryId : [])));
  const kinds = new Set(tables.kinds.map((kind) => kind.name));
  const stores = grouped(tables.stores, (store) => store.agentId ?? "");
  const inService = grouped(tables.document_versions, (one) => `${one.status} ${one.documentId}`);
  const [chunks, uploads, sessions] = [
    byId(tables.chunks),
    byId(tables.document_versions),
    byId(tables.sessions),
  ];

  demand("agents", "has not exactly one private store", (agent) => stores.get(agent.id)?.length === 1);
  demand(
    "stores",
    "is neither shared nor private",
    ({ name, agentId }) => !name !== !agentId && name !== "private",
  );
  demand("grants", "is on a private store", (grant) =>
    stores.get("")?.some(({ id }) => id === grant.storeId),
  );
  demand("memories", "is of a kind that is not listed", (memory) => kinds.has(memory.kind));
  demand("memories", "has another memory's version", (memory) => isOf(memory.id, memory.versionId));
  demand("memories", "has no version 1", (memory) => begun.has(memory.id));
  demand("states", "has another memory's version", (state) => isOf(state.memoryId, state.versionId));
  demand("proposals", "has another memory's version", (one) => isOf(one.memoryId, one.versionId));
  demand(
    "turns",
    'is past its session\'s "turnCount"',
    (turn) => turn.position < (sessions.get(turn.sessionId)?.turnCount ?? 0),
  );
  demand("documents", "has two versions in service", ({ id }) => !inService.get(`active ${id}`)?.[1]);
  demand(
    "chunk_places",
    "has another document's chunk",
    (place) => chunks.get(place.chunkId)?.documentId === uploads.get(place.versionId)?.documentId,
  );
}
