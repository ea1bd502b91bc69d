import { grouped } from "@memwarden/formats/grouped";
import type { Tables } from "@memwarden/formats/portable/tables";
import { writeArchive } from "@memwarden/formats/portable/write-archive";
import { zipArchive } from "@memwarden/formats/portable/zip";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { type Scope, scopeOf } from "../access/scope";
import { recordEvent } from "../audit/record-event";
import { type Context, readSnapshot, transact } from "../context";
import { Printer } from "../erasure/fingerprints";
import { EngineError } from "../errors";
import { scopeFields } from "../fields";
import { teamKeyOf } from "../sensitive/team-key";
import { recordTrace } from "../traces/record-trace";
import { servedItem, type Traced } from "../traces/traced";
import { loadTables, withoutHints } from "./load-tables";
import { loadVectors } from "./load-vectors";
import { loadPeople, makePortable, portableIds, withoutIdleAgents } from "./make-portable";
import { onlyAbout, type Reach, reachOfAgent, reachOfPerson } from "./reach";
import { recordExport } from "./record-export";

export const exportArchiveInput = z.strictObject(scopeFields);

/** All that the caller may read, as the zip of a portable export. */
export async function exportArchive(
  context: Context,
  input: z.infer<typeof exportArchiveInput>,
): Promise<Uint8Array> {
  const scope = scopeOf(input);
  const { local, archive } = await readSnapshot(context, async (context) => {
    const reach = await reachOf(context, scope);
    const { isWholeTeam } = reach;
    const loaded = withoutIdleAgents(await loadTables(context, reach));
    const people = await loadPeople(context, loaded);
    const local = isWholeTeam ? { ...loaded, people } : withoutHints({ ...loaded, people });
    const portableId = await portableIds(context, people);
    const itemIds = [...local.memories, ...local.turns, ...local.log_entries, ...local.chunks].map(
      ({ id }) => id,
    );
    const spaces = await loadVectors(context.db, itemIds, portableId);
    return { local, archive: { isWholeTeam, tables: makePortable(local, portableId), spaces } };
  });
  const zip = zipArchive(await writeArchive(archive));

  await transact(context, async (context) => {
    const { actor } = context;
    const versionIds = local.versions.map((version) => version.id);
    await recordExport(context, { format: "portable", versionIds, agentIds: agentsWithPrivateRows(local) });
    if (scope.subject) {
      const subject = new Printer(await teamKeyOf(context, actor.teamId)).subject(scope.subject);
      await recordEvent(context, { action: "subject.exported", detail: { fingerprint: subject } });
    }
    if (actor.type === "agent")
      await recordTrace({ ...context, actor }, { door: "export", scope, served: servedIn(local) });
  });
  return zip;
}

async function reachOf(context: Context, scope: Scope): Promise<Reach> {
  const { actor } = context;
  if (actor.type === "agent") return reachOfAgent({ ...context, actor }, scope);
  requirePerson(context, "read");
  if (scope.project) {
    throw new EngineError(
      "BAD_REQUEST",
      "A person's export holds every project. Leave it out, or export with an agent key.",
    );
  }
  const reach = await reachOfPerson(context);
  return scope.subject ? onlyAbout(scope.subject, reach) : reach;
}

function agentsWithPrivateRows({ sessions, log_entries, documents, stores }: Tables): string[] {
  const withDocuments = new Set(documents.map((document) => document.storeId));
  const rows = [...sessions, ...log_entries, ...stores.filter((store) => withDocuments.has(store.id))];
  return [...new Set(rows.flatMap((row) => row.agentId ?? []))];
}

function servedIn(tables: Tables): Traced[] {
  const doubts = grouped(tables.findings, (finding) => finding.memoryId ?? "");
  return [
    ...tables.memories.map(({ id, versionId, status, flags }): Traced => {
      const doubted = (doubts.get(id) ?? []).flatMap((finding) => finding.flag ?? []);
      const all = new Set([...(status === "active" ? [] : [status]), ...doubted, ...flags]);
      return { id, source: "memory", versionId, flags: [...all] };
    }),
    ...tables.sessions.map((session) => servedItem("session", session)),
    ...tables.turns.map((turn) => servedItem("turn", turn)),
    ...tables.log_entries.map((entry) => servedItem("log", entry)),
    ...tables.chunk_places.map(
      ({ chunkId, versionId }): Traced => ({
        id: chunkId,
        source: "document",
        documentVersionId: versionId,
        flags: [],
      }),
    ),
  ];
}
