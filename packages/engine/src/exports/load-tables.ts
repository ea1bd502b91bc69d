import { grouped } from "@memwarden/formats/grouped";
import { prune } from "@memwarden/formats/portable/prune";
import {
  type AnyRow,
  columnsOf,
  eachTable,
  type TableName,
  type Tables,
} from "@memwarden/formats/portable/tables";
import type { Context } from "../context";
import type { Reach } from "./reach";

type Loaded = Record<TableName, AnyRow[]>;

/** What a warning tells its readers anyway. The rest of a finding's grounds may be of a memory that they cannot see. */
const PUBLIC_GROUNDS = ["cause", "via", "project", "anchor", "verdict"];

/** The rows within reach, with this server's ids, and without people. Only an archive's columns are copied. */
export async function loadTables(context: Context, reach: Reach): Promise<Tables> {
  const loaded = {
    people: [],
    ...(await loadSetting(context, reach)),
    ...(await loadMemory(context, reach)),
    ...(await loadSessions(context, reach)),
    ...(await loadDocuments(context, reach)),
  } satisfies Loaded;
  return eachTable((table) => {
    const names = columnsOf(table).map(([name]) => name);
    return loaded[table].map((row: AnyRow) => {
      const copy: AnyRow = {};
      for (const name of names) copy[name] = row[name] instanceof Date ? row[name].toISOString() : row[name];
      return copy;
    });
  });
}

async function loadSetting(
  { db, actor: { teamId } }: Context,
  { isWholeTeam, storeIds, agents }: Reach,
): Promise<Pick<Loaded, "settings" | "kinds" | "agents" | "stores" | "grants" | "pins" | "considered">> {
  return {
    kinds: await db.kind.findMany({ where: { teamId } }),
    agents: (await db.agent.findMany({ where: agents })).map((agent) => ({
      ...agent,
      ownerId: agent.formerOwnerId ?? agent.ownerId,
    })),
    stores: await db.store.findMany({ where: { id: { in: storeIds } } }),
    settings: isWholeTeam ? await db.team.findMany({ where: { id: teamId } }) : [],
    grants: isWholeTeam ? await db.grant.findMany({ where: { store: { teamId } } }) : [],
    pins: isWholeTeam ? await db.pin.findMany({ where: { teamId } }) : [],
    considered: isWholeTeam ? await db.considered.findMany({ where: { teamId } }) : [],
  };
}

async function loadMemory(
  { db, actor: { teamId } }: Context,
  { isWholeTeam, memories: memory, ...reach }: Reach,
): Promise<Pick<Loaded, "memories" | "versions" | "states" | "dependencies" | "proposals" | "findings">> {
  const proposals = await db.proposal.findMany({ where: { AND: [{ memory }, reach.proposals] } });
  const warnings = { memory, status: "open", flag: { not: null } } as const;
  return {
    memories: await db.memory.findMany({ where: memory }),
    versions: await db.memoryVersion.findMany({ where: { AND: [{ memory }, reach.versions] } }),
    states: isWholeTeam ? await db.memoryState.findMany({ where: { memory }, orderBy: { id: "asc" } }) : [],
    dependencies: await db.dependency.findMany({ where: { memory } }),
    proposals: proposals.map((proposal) => ({ ...proposal, isByServer: proposal.ownerId === "system" })),
    findings: await db.finding.findMany({ where: isWholeTeam ? { teamId } : warnings }),
  };
}

async function loadSessions(
  { db }: Context,
  { sessions: session, logEntries }: Reach,
): Promise<Pick<Loaded, "sessions" | "turns" | "log_entries">> {
  return {
    sessions: await db.session.findMany({ where: session }),
    turns: await db.turn.findMany({ where: { session } }),
    log_entries: await db.logEntry.findMany({ where: logEntries }),
  };
}

async function loadDocuments(
  { db }: Context,
  { documents: document, documentVersions }: Reach,
): Promise<Pick<Loaded, "documents" | "document_versions" | "document_texts" | "chunks" | "chunk_places">> {
  const version = { AND: [{ document }, documentVersions] };
  return {
    documents: await db.document.findMany({ where: document }),
    document_versions: await db.documentVersion.findMany({ where: version }),
    document_texts: await db.documentOriginal.findMany({ where: { version } }),
    chunks: await db.documentChunk.findMany({ where: { document, places: { some: { version } } } }),
    chunk_places: await db.chunkPlace.findMany({ where: { version } }),
  };
}

/** A part of a team, without what would tell of the rest: settings, the gate's remarks, gaps among versions. */
export function withoutHints(tables: Tables): Tables {
  const histories = grouped(
    tables.versions.toSorted((first, second) => first.number - second.number),
    (one) => one.memoryId,
  );
  return prune({
    ...tables,
    stores: tables.stores.map((store) => ({ ...store, defaultAccess: null, dreamInstructions: "" })),
    versions: [...histories.values()].flatMap((versions) =>
      versions.map((version, index) => ({ ...version, number: index + 1, reasons: [] })),
    ),
    findings: tables.findings.map((finding) => ({
      ...finding,
      evidence: null,
      detail: Object.fromEntries(
        Object.entries(finding.detail).filter(([key]) => PUBLIC_GROUNDS.includes(key)),
      ),
    })),
  });
}
