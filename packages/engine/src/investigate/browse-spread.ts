import type { Session } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import type { MemoryView } from "../memories/memory-view";
import { findVisibleMemory } from "../memories/record";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { sessionTitle } from "../sessions/session-title";
import { TABLES } from "../vocabulary";
import { loadDerived, loadSuggested } from "./descendants";

export const browseReadersInput = z.object({
  ...tableFields(TABLES.readers),
  id,
  by: z.enum(["agents", "sessions"]),
});
export const browseDescendantsInput = z.object({
  ...tableFields(TABLES.descendants),
  id,
  relation: z.enum(["derived", "suggested"]),
});

/** An agent, or one of its sessions, that was served a memory. */
export interface MemoryReader {
  id: string;
  name: string;
  /** Of a session, what it was about. Of an agent, its name again. */
  title: string;
  agentId: string;
  agentName: string;
  ownerId: string;
  live: boolean;
  reads: number;
  firstAt: Date;
  lastAt: Date;
}

export async function browseReaders(
  context: Context,
  { id, by, ...input }: z.infer<typeof browseReadersInput>,
): Promise<Page<MemoryReader>> {
  requirePerson(context, "investigate");
  await findVisibleMemory(context, id);
  const bySession = by === "sessions";
  const rows = await context.db.$queryRaw<
    (Omit<MemoryReader, "title"> & Pick<Session, "state" | "summary">)[]
  >`
    SELECT coalesce(s.id, a.id) AS id, coalesce(s.name, a.name) AS name, a.id AS "agentId", a.name AS "agentName",
      a."ownerId", s.id IS NOT NULL AND s."endedAt" IS NULL AS live, s.state, s.summary, reads, "firstAt", "lastAt"
    FROM (
      SELECT "readerId", CASE WHEN ${bySession} THEN "sessionId" END AS "sessionId", count(*)::int AS reads,
        min("createdAt") AS "firstAt", max("createdAt") AS "lastAt"
      FROM trace_item WHERE "memoryId" = ${id} AND "readerId" IS NOT NULL GROUP BY 1, 2
    ) AS reading JOIN agent a ON a.id = "readerId" LEFT JOIN session s ON s.id = "sessionId"
    WHERE s.id IS NOT NULL OR NOT ${bySession} ORDER BY 1`;
  const readers = rows.map(({ state, summary, ...reader }) => ({
    ...reader,
    title: sessionTitle({ state, summary, name: reader.name }),
  }));
  const page = pageOfRows(
    readers,
    {
      places: (one) => ({ ...one, name: one.title }),
      searched: (one) => [one.title, one.name, one.agentName],
    },
    input,
  );
  await notePrivateReading(
    context,
    page.items.map(({ agentId, ownerId }) => ({ type: "agent", id: agentId, ownerId })),
  );
  return page;
}

/** By default in the order of `exposure`, which has the likeliest suggestion first. */
export async function browseDescendants(
  context: Context,
  { id, relation, ...input }: z.infer<typeof browseDescendantsInput>,
): Promise<Page<MemoryView>> {
  requirePerson(context, "investigate");
  const memory = await findVisibleMemory(context, id);
  const derived = await loadDerived(context, memory);
  const memories: MemoryView[] =
    relation === "derived" ? derived : await loadSuggested(context, memory, derived);
  return pageOfRows(
    memories.map((one, rank) => ({ ...one, rank })),
    { places: (one) => one, searched: ({ text, authorName }) => [text, authorName] },
    input,
  );
}
