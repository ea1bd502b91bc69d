import { shareFoundIn } from "@memwarden/language/text/overlap";
import { resemblance } from "@memwarden/language/text/resemblance";
import { termsOf } from "@memwarden/language/text/terms";
import { z } from "zod";
import { notePrivateReading } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { memorySchema, memoryView } from "../memories/memory-view";
import { type MemoryRecord, privateMemory } from "../memories/record";
import { searchTeam } from "../search/search-team";

const SUGGESTED = { weighed: 500, shown: 50 };

export const derivedSchema = memorySchema.extend({
  sourceIds: z
    .array(z.string())
    .describe("What it names in `dependsOn`, of this memory and its other descendants"),
});
export const suggestedSchema = memorySchema.extend({
  overlap: z.number().describe("The share of its words that this memory has too"),
  isCopy: z.boolean().describe("It says the same, whoever wrote it and when"),
});
type Derived = z.infer<typeof derivedSchema>;

/** Declared dependants, whatever has become of them since. */
export async function loadDerived(context: PersonContext, { id }: MemoryRecord): Promise<Derived[]> {
  const links = await context.db.$queryRaw<{ memoryId: string; sourceId: string }[]>`
    WITH RECURSIVE link AS (
      SELECT "memoryId", "sourceId" FROM dependency WHERE "sourceId" = ${id}
      UNION SELECT d."memoryId", d."sourceId" FROM dependency d JOIN link ON d."sourceId" = link."memoryId"
    ) SELECT * FROM link WHERE "memoryId" <> ${id} ORDER BY "memoryId", "sourceId"`;
  const memories = await loadMemoriesInOrder(context.db, [...new Set(links.map((link) => link.memoryId))]);
  await notePrivateReading(context, memories.map(privateMemory));
  return memories.map((memory) => ({
    ...memoryView(memory, context.now()),
    sourceIds: links.filter((link) => link.memoryId === memory.id).map((link) => link.sourceId),
  }));
}

/** The same belief can stand in another store or scope, where withdrawing this memory does not reach it. */
async function loadCopies(context: PersonContext, { id, version }: MemoryRecord): Promise<string[]> {
  const hits = await searchTeam(context, {
    terms: termsOf(version.text),
    of: "memories",
    limit: SUGGESTED.shown,
  });
  const others = await loadMemoriesInOrder(
    context.db,
    hits.map((hit) => hit.itemId).filter((other) => other !== id),
  );
  return others
    .filter(
      (other) =>
        (other.status === "active" || other.status === "pending") &&
        resemblance(other.version.text, version.text),
    )
    .map((other) => other.id);
}

/** Its copies, and what a reader wrote afterwards: later in that session, or, where no session ties the two, within the hour. */
export async function loadSuggested(
  context: PersonContext,
  memory: MemoryRecord,
  derived: Derived[],
): Promise<z.infer<typeof suggestedSchema>[]> {
  const rows = await context.db.$queryRaw<{ id: string; text: string }[]>`
    WITH reading AS (
      SELECT "readerId", "sessionId", min("createdAt") AS first, max("createdAt") AS last FROM trace_item
      WHERE "memoryId" = ${memory.id} AND "readerId" IS NOT NULL GROUP BY "readerId", "sessionId"
    ), reader AS (
      SELECT "readerId", min(first) AS first, max(last) AS last FROM reading GROUP BY "readerId"
    ), written AS (
      SELECT v.* FROM reading JOIN memory_version v USING ("sessionId") WHERE v."createdAt" >= first
      UNION ALL
      SELECT v.* FROM reader, LATERAL (
        SELECT * FROM memory_version WHERE "agentId" = "readerId" AND "createdAt" BETWEEN first AND last + interval '1 hour'
        ORDER BY "createdAt" DESC LIMIT ${SUGGESTED.weighed}
      ) AS v
      WHERE EXISTS (
        SELECT FROM trace_item i WHERE i."memoryId" = ${memory.id} AND i."readerId" = v."agentId"
          AND i."createdAt" BETWEEN v."createdAt" - interval '1 hour' AND v."createdAt"
          AND (i."sessionId" IS NULL OR v."sessionId" IS NULL) OFFSET 0)
    )
    SELECT DISTINCT "memoryId" AS id, text FROM written
    WHERE number = 1 AND "memoryId" <> ALL(${[memory.id, ...derived.map((one) => one.id)]})
    ORDER BY id DESC LIMIT ${SUGGESTED.weighed}`;
  const overlaps = new Map(rows.map(({ id, text }) => [id, shareFoundIn(text, memory.version.text)]));
  const copies = (await loadCopies(context, memory)).filter((id) => !derived.some((one) => one.id === id));
  for (const id of copies) overlaps.set(id, 1);
  const likeliest = [...overlaps].sort(([, first], [, second]) => second - first).slice(0, SUGGESTED.shown);
  const memories = await loadMemoriesInOrder(
    context.db,
    likeliest.map(([id]) => id),
  );
  await notePrivateReading(context, memories.map(privateMemory));
  return memories.map((one) => ({
    ...memoryView(one, context.now()),
    overlap: overlaps.get(one.id) ?? 0,
    isCopy: copies.includes(one.id),
  }));
}
