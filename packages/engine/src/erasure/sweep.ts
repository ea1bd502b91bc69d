import { isDeepStrictEqual } from "node:util";
import type { Turn } from "@memwarden/db";
import { chunkIndexItems } from "../documents/shelving";
import { digestOf } from "../ids";
import { indexItems } from "../search/index-items";
import type { Fields } from "../sensitive/map-strings";
import { turnDigest } from "../sessions/store-turns";
import { INDEX_SOURCES } from "../upkeep/index-faults";
import type { HolderName } from "./holders";
import { type Row, rewrite, scan } from "./scan";
import { changeWords } from "./words";
import { inParts, type Work } from "./work";

/** A text of a row without what is being erased. */
export type Redact = (text: string, row: Row, table: HolderName) => string;

type Changed = Row & { after: Fields };

/** What else must follow when rows have lost a passage: their counts, their index entries and their digests. */
const AFTERWARDS: Partial<
  Record<HolderName, (work: Work, rows: Changed[], ids: string[]) => Promise<unknown>>
> = {
  async memory_version(work, rows, ids) {
    const { db, now } = work.context;
    work.count("versions", rows);
    const memories = await db.memory.findMany({ where: { versionId: { in: ids } }, select: { id: true } });
    await reindex(
      work,
      memories.map(({ id }) => id),
      INDEX_SOURCES.memories.items,
    );
    // An edit that has lost words is no longer what was proposed.
    const where = { versionId: { in: ids }, status: "pending", version: { currentOf: null } } as const;
    work.count(
      "proposals",
      await db.proposal.updateManyAndReturn({ where, data: { status: "withdrawn", decidedAt: now() } }),
    );
  },
  proposal: async (work, rows) => work.count("proposals", rows),
  finding: async (work, rows) => work.count("findings", rows),
  session: (work, _, ids) => forgetDigests(work, ids),
  async turn(work, rows, ids) {
    const { db } = work.context;
    work.count("turns", rows);
    // The same turn uploaded again loses the same passages, and so is still known.
    for (const turn of await db.turn.findMany({ where: { id: { in: ids } } })) await redigest(work, turn);
    await reindex(work, ids, INDEX_SOURCES.turns.items);
    await forgetDigests(
      work,
      rows.flatMap((row) => row.sessionId ?? []),
    );
  },
  log_entry: (work, rows) => reindex(work, work.count("logEntries", rows), INDEX_SOURCES.logs.items),
  async document(work, rows, ids) {
    const { db } = work.context;
    work.count("documents", rows);
    await db.$executeRaw`UPDATE document SET key = id WHERE id = ANY(${ids}) AND key IS NOT NULL`;
    const chunks = await db.documentChunk.findMany({
      where: { documentId: { in: ids } },
      select: { id: true },
    });
    await reindex(
      work,
      chunks.map(({ id }) => id),
      chunkIndexItems,
    );
  },
  async document_version(work, _, ids) {
    work.count(
      "documents",
      await work.context.db.$queryRaw`SELECT "documentId" AS id FROM document_version WHERE id = ANY(${ids})`,
    );
  },
  async document_chunk(work, _, ids) {
    const { db } = work.context;
    work.count(
      "documents",
      await db.$queryRaw`UPDATE document_chunk SET digest = id WHERE id = ANY(${ids}) RETURNING "documentId" AS id`,
    );
    await db.$executeRaw`
      UPDATE document_version SET digest = id WHERE id IN (SELECT "versionId" FROM chunk_place WHERE "chunkId" = ANY(${ids}))`;
    await reindex(work, ids, chunkIndexItems);
  },
};

/** Takes the erased passages out of a table. */
export async function sweep(work: Work, table: HolderName, redact: Redact): Promise<void> {
  const changed: Changed[] = [];
  for await (const row of scan(work.context, table, work.reach)) {
    const after = redacted(work, row.words, (text) => redact(text, row, table));
    if (Object.keys(after).length > 0) changed.push({ ...row, after });
  }
  for (const { key, id, after } of changed) {
    // A session's name is unique to its agent.
    await rewrite(
      work.context,
      table,
      key,
      table === "session" && after.name ? { ...after, name: id } : after,
    );
  }
  for (const rows of inParts(changed))
    await AFTERWARDS[table]?.(
      work,
      rows,
      rows.map(({ id }) => id),
    );
}

/** The columns that change. */
export function redacted(work: Work, words: Fields, redact: (text: string) => string): Fields {
  let isChanged = false;
  const after = changeWords(words, (text) => {
    const left = redact(text);
    if (left !== text) {
      isChanged = true;
      work.notePlaceholders(text);
    }
    return left;
  });
  if (!isChanged) return {};
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => !isDeepStrictEqual(value, words[name])),
  );
}

async function reindex(work: Work, itemIds: string[], itemsOf: typeof chunkIndexItems): Promise<void> {
  const { db, actor } = work.context;
  await work.unindex(itemIds);
  await indexItems(db, actor.teamId, await itemsOf(db, itemIds));
}

async function redigest({ context: { db } }: Work, turn: Turn): Promise<void> {
  const digest = turnDigest(turn);
  const isTaken =
    digest && (await db.turn.count({ where: { sessionId: turn.sessionId, digest, id: { not: turn.id } } }));
  await db.turn.update({ where: { id: turn.id }, data: { digest: isTaken ? digestOf(turn.id) : digest } });
}

/** Digests without a key would confirm a guess. And a summary that a model is writing now has read the old turns. */
async function forgetDigests(work: Work, sessionIds: string[]): Promise<void> {
  const { db } = work.context;
  for (const id of sessionIds) work.ids.add(id);
  work.count(
    "sessions",
    sessionIds.map((id) => ({ id })),
  );
  await db.sighting.deleteMany({ where: { sessionId: { in: sessionIds } } });
  await db.session.updateMany({
    where: { id: { in: sessionIds } },
    data: { logged: [], rewriteDueAt: null },
  });
}
