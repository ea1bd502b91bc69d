import type { AnyContext } from "../context";
import { mapStrings } from "../sensitive/map-strings";
import { anywhere, type Chosen, memoriesStating, subjectsIn, withVersions } from "./choose";
import { Fingerprints, type Printer } from "./fingerprints";
import { HOLDERS, type HolderName } from "./holders";
import { wordsOf } from "./passages";
import type { Reach } from "./reach";
import type { ErasureRecord } from "./reapply";
import { scan } from "./scan";
import { Work } from "./work";

/**
 * What an erasure chooses in a backup from before it. Its record names nothing, but the backup still holds the
 * words and the subjects, and the fingerprints pick them out.
 */
export async function chooseAgain(
  context: AnyContext,
  printer: Printer,
  record: ErasureRecord,
): Promise<{ reach: Reach; chosen: Chosen }> {
  const { by, fingerprints } = record;
  const prints = new Set(fingerprints);
  const agentIds = record.agentIds.length > 0 ? record.agentIds : undefined;
  const names = await subjectsIn(new Work(context, { agentIds }));
  // A subject that the backup lacks goes by its fingerprint, under which nothing is filed.
  const within =
    record.within && (names.find((name) => printer.subject(name) === record.within) ?? record.within);
  const reach = { agentIds, subject: (by === "text" && within) || undefined };
  const work = new Work(context, reach);

  const subjects = names.filter((name) => prints.has(printer.subject(name)));
  if (by === "subject" && within) {
    await fileLateSessions(context, record, within);
    if (!subjects.includes(within)) subjects.push(within);
  }
  // The ids of an erasure by text also name memories that only lost a passage.
  const memoryIds =
    by === "text"
      ? await memoriesStating(work, anywhere(printer, fingerprints))
      : await stillThere(context, record);
  const found = await recover(work, printer, record);
  const isUnseen = by === "memory" && memoryIds.length < (record.counts.memories ?? 0);
  const earlier = { fingerprints, words: found.words, touched: new Set(isUnseen ? record.ids : []) };
  const chosen = await withVersions(work, {
    by,
    memoryIds,
    subjects,
    phrases: found.phrases,
    within,
    earlier,
  });
  return { reach, chosen };
}

async function stillThere({ db }: AnyContext, { teamId, ids }: ErasureRecord): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM memory WHERE "teamId" = ${teamId} AND id = ANY(${ids}::text[]) AND status <> 'erased'`;
  return rows.map(({ id }) => id);
}

/** A session may have named its subject only after the backup. It went whole if all its turns went. */
async function fileLateSessions(
  { db }: AnyContext,
  { teamId, ids }: ErasureRecord,
  subject: string,
): Promise<void> {
  await db.$executeRaw`
    UPDATE session s SET subject = ${subject}
    WHERE "teamId" = ${teamId} AND subject IS NULL AND id = ANY(${ids}::text[])
      AND (SELECT bool_and(id = ANY(${ids}::text[])) FROM turn WHERE "sessionId" = s.id)`;
}

/** The erased text as the backup spells it, or the erased memories' own words as its queries have them. */
async function recover(
  { context, reach }: Work,
  printer: Printer,
  record: ErasureRecord,
): Promise<{ phrases: string[]; words: string[] }> {
  const prints = new Set(record.fingerprints);
  const known = new Fingerprints(printer, [{ ...record, agentIds: [], within: null }]);
  const [phrases, words] = [new Set<string>(), new Set<string>()];
  if (record.by !== "text") {
    for await (const row of scan(context, "trace", reach))
      for (const word of wordsOf(String(row.words.query))) words.add(word);
    return { phrases: [], words: [...words].filter((word) => prints.has(printer.word(word))) };
  }
  for (const table of Object.keys(HOLDERS) as HolderName[]) {
    for await (const row of scan(context, table, reach)) {
      mapStrings(row.words, (text) => {
        for (const { start, end } of known.phrasesIn(text, { agentIds: [], subject: null }))
          phrases.add(text.slice(start, end));
        return text;
      });
    }
    if (phrases.size > 0) break;
  }
  return { phrases: [...phrases], words: [] };
}
