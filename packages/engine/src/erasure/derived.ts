import type { Prisma } from "@memwarden/db";
import { visibleMemories } from "../access/visibility";
import type { Context } from "../context";
import { anywhere, type Chosen } from "./choose";
import { echoOf, wordsOfVersions } from "./echoes";
import type { Printer } from "./fingerprints";
import { fold } from "./passages";
import { memoriesIn } from "./reach";
import type { Derived } from "./receipt";
import { scan } from "./scan";
import { inParts, type Work } from "./work";

/** The memories that stay, and may still tell what was erased. Only those that the caller may read are listed. */
export async function derivedFrom(work: Work<Context>, printer: Printer, chosen: Chosen): Promise<Derived[]> {
  const { context, reach } = work;
  const { db, actor } = context;
  const links = await db.$queryRaw<Derived[]>`
    WITH RECURSIVE link AS (
      SELECT "memoryId" AS id, "sourceId" AS source, 'depends_on' AS relation FROM dependency
      WHERE "sourceId" IN (SELECT id FROM memory WHERE "teamId" = ${actor.teamId})
      UNION ALL SELECT v."memoryId", part."memoryId", 'merged'
      FROM memory m JOIN memory_version v ON v."memoryId" = m.id, unnest(v.absorbs) AS absorbed(id)
        JOIN memory_version part ON part.id = absorbed.id WHERE m."teamId" = ${actor.teamId}
      UNION ALL SELECT c."memoryId", part."memoryId", 'merged'
      FROM changeset s JOIN change c ON c."changesetId" = s.id, unnest(c.replaces) AS replaced(id)
        JOIN memory_version part ON part.id = replaced.id
      WHERE s."teamId" = ${actor.teamId} AND c.type IN ('merged', 'reorganised')
    ), derived AS (
      SELECT id, relation FROM link WHERE source = ANY(${chosen.memoryIds}::text[])
      UNION SELECT link.id, link.relation FROM link JOIN derived ON link.source = derived.id
    ) SELECT * FROM derived`;
  const relations = new Map(links.map(({ id, relation }) => [id, relation]));

  const readable = actor.type === "person" ? visibleMemories(actor) : memoriesIn(context, reach);
  const stays = { AND: [readable, { status: { not: "erased" } }] } satisfies Prisma.MemoryWhereInput;
  const listed = new Map<string, Derived["relation"]>();
  const list = async (where: Prisma.MemoryWhereInput): Promise<void> => {
    for (const { id } of await db.memory.findMany({ where: { ...stays, ...where }, select: { id: true } }))
      listed.set(id, relations.get(id) ?? "mentions");
  };
  for (const ids of inParts([...relations.keys()])) await list({ id: { in: ids } });
  for (const ids of inParts(await mentions(work, printer, chosen))) await list({ versionId: { in: ids } });
  for (const id of chosen.memoryIds) listed.delete(id);
  return [...listed]
    .map(([id, relation]) => ({ id, relation }))
    .sort((one, other) => one.id.localeCompare(other.id));
}

/** The versions that say what an erased memory did, in any words, or that name an erased subject. */
async function mentions({ context, reach }: Work, printer: Printer, chosen: Chosen): Promise<string[]> {
  const { by, subjects, within } = chosen;
  if (by === "text") return [];
  const versions = by === "memory" ? chosen.versions : [];
  const holds = anywhere(printer, [
    ...versions.flatMap(({ text }) => printer.statement(text)),
    ...subjects.map(fold).flatMap((name) => (name.length > 1 ? printer.phrase(name) : [])),
  ]);
  const isEcho = echoOf(versions, wordsOfVersions(versions));
  const sessionIds = new Set(versions.flatMap(({ sessionId }) => sessionId ?? []));

  const ids: string[] = [];
  for await (const { id, subject, sessionId, words } of scan(context, "memory_version", reach)) {
    if (by === "memory" && within !== null && subject !== null && subject !== within) continue;
    const said = [words.text, words.entity, words.value, words.why, words.howToApply].filter(
      (one) => typeof one === "string",
    );
    const tie = sessionId && sessionIds.has(sessionId) ? "session" : "none";
    if (said.some((text) => holds(text) || isEcho(text, tie))) ids.push(id);
  }
  return ids;
}
