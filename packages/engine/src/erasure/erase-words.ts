import { audience } from "../search/shelves";
import type { Chosen } from "./choose";
import { echoOf, namesIn, type Tie, wordsOfVersions } from "./echoes";
import { Fingerprints, type Printer } from "./fingerprints";
import { HOLDERS, type Holder, type HolderName } from "./holders";
import { fold, wordsOf } from "./passages";
import { storesIn } from "./reach";
import { type Row, scan } from "./scan";
import { type Redact, redacted, sweep } from "./sweep";
import { sweepTraces, type Vocabulary } from "./sweep-traces";
import type { Work } from "./work";

/** Takes the erased words out of all that stays. Answers with the fingerprints by which they are known again. */
export async function eraseWords(work: Work, printer: Printer, chosen: Chosen): Promise<string[]> {
  const { by, versions, phrases, within, earlier } = chosen;
  const prints = new Set([
    ...(earlier?.fingerprints ?? []),
    ...phrases.map((phrase) => printer.phrase(fold(phrase))),
    ...chosen.subjects.map((subject) => printer.subject(subject)),
    ...(by === "text" ? [] : versions.flatMap(({ text }) => printer.statement(text))),
  ]);
  const erasure = {
    by,
    agentIds: [],
    within: within && printer.subject(within),
    createdAt: work.context.now(),
  };
  const fingerprints = new Fingerprints(printer, [{ ...erasure, fingerprints: [...prints] }]);
  const vocabulary = await vocabularyOf(work, chosen);
  const isEcho = echoOf(by === "memory" ? versions : [], vocabulary.own);
  const tieOf = await ties(work, chosen);
  const isInScope = ({ subject }: Row): boolean =>
    within === null || subject === within || (subject === null && by === "memory");

  const hasErasedWord = (passage: string): boolean =>
    [...wordsOf(passage)].some((word) => prints.has(printer.word(word)));

  const redact: Redact = (text, row, table) => {
    const { isTalk }: Holder = HOLDERS[table];
    const echoes = (passage: string): boolean => {
      // Without the memory, its words are all that tells an echo. Those in turns have fingerprints of their own.
      if (table !== "turn" && earlier?.touched.has(row.id) && hasErasedWord(passage)) return true;
      if (!isEcho(passage, tieOf(row))) return false;
      // An upload of the same turn must lose it too.
      if (table === "turn") prints.add(printer.sentence(passage));
      return true;
    };
    const looksForEchoes = by === "memory" && isTalk && isInScope(row);
    return fingerprints.without(
      text,
      { agentIds: [], subject: row.subject },
      looksForEchoes ? echoes : undefined,
    );
  };

  for (const table of Object.keys(HOLDERS) as HolderName[]) {
    if (table === "trace" || table === "stored_answer") continue;
    // A memory that quotes an erased one is listed for a decision.
    if (table !== "memory_version" || by === "text") await sweep(work, table, redact);
  }
  // Memories that stay may just have lost the text, and with it their share in its words.
  await sweepTraces(work, redact, by === "text" ? await vocabularyOf(work, chosen) : vocabulary, isInScope);
  await dropStoredAnswers(work, redact);
  // The words of a text make up other things too, and only together are they what was erased.
  return [...prints, ...(by === "text" ? [] : [...vocabulary.own].map((word) => printer.word(word)))];
}

async function vocabularyOf(
  { context, reach }: Work,
  { by, versions, phrases, within, earlier }: Chosen,
): Promise<Vocabulary> {
  const all = by === "text" ? wordsOf(phrases.join("\n")) : wordsOfVersions(versions);
  for (const word of earlier?.words ?? []) all.add(word);
  const stores = await context.db.store.findMany({ where: storesIn(context, reach), select: { id: true } });
  const audiences = stores.map(({ id }) => audience.store(id));
  const others = await context.db.$queryRaw<{ term: string }[]>`
    SELECT DISTINCT term FROM shelf_term WHERE term = ANY(${[...all]}::text[]) AND "shelfId" IN (
      SELECT id FROM shelf WHERE audience = ANY(${audiences}::text[]) AND subject IN ('', ${within ?? ""}))`;
  const shared = new Set(others.map(({ term }) => term));
  const own = new Set([...all].filter((word) => !shared.has(word)));
  return { all, own, names: by === "text" ? new Set() : namesIn(versions) };
}

async function ties({ context: { db } }: Work, { memoryIds, versions }: Chosen): Promise<(row: Row) => Tie> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT unnest("turnIds") AS id FROM change WHERE "memoryId" = ANY(${memoryIds}::text[])
    UNION SELECT "sessionId" FROM trace_item WHERE "memoryId" = ANY(${memoryIds}::text[]) AND "sessionId" IS NOT NULL`;
  const tied = new Set([
    ...rows.map(({ id }) => id),
    ...versions.flatMap(({ sessionId }) => sessionId ?? []),
  ]);
  return ({ id, sessionId }) =>
    id !== sessionId && tied.has(id) ? "cited" : sessionId && tied.has(sessionId) ? "session" : "none";
}

/** They do not say whose they are. One that goes costs no more than a retry that runs anew. */
async function dropStoredAnswers(work: Work, redact: Redact): Promise<void> {
  const ids: string[] = [];
  for await (const row of scan(work.context, "stored_answer", {})) {
    const named = JSON.stringify(row.words).match(/\b[a-z]{3}_\w+/g) ?? [];
    const changes = redacted(work, row.words, (text) =>
      redact(text, { ...row, subject: work.reach.subject ?? null }, "stored_answer"),
    );
    if (named.some((id) => work.ids.has(id)) || Object.keys(changes).length > 0) ids.push(row.id);
  }
  await work.context.db.$executeRaw`DELETE FROM stored_answer WHERE id = ANY(${ids}::text[])`;
}
