import { grouped } from "../grouped";
import type { ImportItem, ImportSession, Reading, Skipped } from "../imports/records";
import { type CurrentMemory, currentMemories } from "./current-memories";
import { handEdits, storedDocuments } from "./hand-edits";
import { FACTS, FORMAT } from "./manifest";
import type { OpenedArchive } from "./read-archive";

/** An export as any other import: what is in force, with no history, authors or approvals. Hand edits win. */
export function asReading(archive: OpenedArchive): Reading {
  const { files, tables } = archive;
  const current = currentMemories(tables);
  const edits = handEdits(files, tables, current);
  const gone = new Set(edits.gone);
  const documents = [...storedDocuments(tables), ...edits.documents];
  return {
    format: FORMAT,
    items: [...current.flatMap((one) => (gone.has(one) ? [] : itemOf(one))), ...edits.items],
    sessions: sessionsOf(archive),
    documents: [...new Map(documents.map((document) => [document.source, document])).values()],
    skipped: [
      ...edits.gone.map(({ file = FACTS, memory }) => ({
        source: file,
        reason: "edited",
        message: `${memory.id} was changed or taken out by hand, so the file is followed.`,
      })),
      ...edits.skipped,
      ...onlyRestored(archive, current),
    ],
  };
}

function itemOf({ memory, version, store, file }: CurrentMemory): ImportItem {
  const { text, why, howToApply, fileName, description, heading, anchors, observedAt } = version;
  const { entity, attribute, value, multiValued, consent, purpose } = version;
  const { kind, project, subject, expiresAt } = memory;
  const optional = {
    ...{ why, howToApply, fileName, description, heading, observedAt, expiresAt, project, subject },
    ...{ consent, purpose },
    ...(!version.claimDerived && { entity, attribute, value, multiValued }),
    ...(anchors.length > 0 && { anchors }),
  };
  const given = Object.fromEntries(Object.entries(optional).filter(([, value]) => value));
  return {
    text,
    kind,
    store,
    source: version.source ?? file ?? `${FACTS}:${memory.id}`,
    formerId: memory.id,
    ...given,
  };
}

function sessionsOf({ tables, sessionFiles }: OpenedArchive): ImportSession[] {
  const turnsOf = grouped(tables.turns, (turn) => turn.sessionId);
  const namesakes = grouped(tables.sessions, (session) => session.name);
  return tables.sessions.flatMap(({ id, name, project, subject }) => {
    const turns = (turnsOf.get(id) ?? []).flatMap(({ id, role, text, ref, at, speaker }) =>
      role === "note" ? [] : { role, text, ref: ref ?? id, at, speaker: speaker ?? undefined },
    );
    if (turns.length === 0) return [];
    return {
      // Each agent had names of its own, and now one agent takes them all.
      name: namesakes.get(name)?.[0]?.id === id ? name : `${[...name].slice(0, 90).join("")}~${id.slice(-8)}`,
      source: sessionFiles.get(id) ?? name,
      formerId: id,
      project: project ?? undefined,
      subject: subject ?? undefined,
      turns,
    };
  });
}

function onlyRestored({ tables }: OpenedArchive, current: CurrentMemory[]): Skipped[] {
  const counts = {
    "Memories that are waiting, replaced or withdrawn": tables.memories.length - current.length,
    "Saved states and summaries of sessions": tables.sessions.filter((one) => one.state ?? one.summary)
      .length,
    "Entries of daily logs": tables.log_entries.length,
  };
  return Object.entries(counts).flatMap(([what, count]) =>
    count === 0
      ? []
      : { source: FACTS, reason: "history", message: `${what}: ${count}. Only a restore keeps them.` },
  );
}
