import type { Investigation, Prisma } from "@memwarden/db";
import { marking, type Segment, shareFoundIn, termsShared } from "@memwarden/language/text/overlap";
import { termsOf } from "@memwarden/language/text/terms";
import { notePrivateReading } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { privateMemory } from "../memories/record";
import { searchTeam } from "../search/search-team";

const SHOWN = 8;
const SEARCHED = 40;
/** A turn with this share of the pasted words is where the answer was given. */
const SAME_ANSWER = 0.8;
/** Being served counts only for a memory that matches at least this well, against the best. */
const CONTENDS = 0.35;

export interface Cause {
  memory: MemoryView;
  /** Its text, with the words that the answer has too. */
  segments: Segment[];
  /** From 0 to 1. */
  match: number;
  /** `here`: in the very session or trace of the answer. */
  served: "here" | "elsewhere" | "never";
}

type Lead = Pick<Investigation, "answer" | "sessionId" | "traceId" | "createdAt">;

/** The session in which a pasted answer was given, if its turns were uploaded. */
export async function sessionOfAnswer(context: PersonContext, answer: string): Promise<string | null> {
  const hits = await searchTeam(context, { terms: termsOf(answer), of: "turns", limit: 10 });
  const turns = await context.db.turn.findMany({
    where: { id: { in: hits.map((hit) => hit.itemId) }, role: "assistant" },
    orderBy: { at: "desc" },
  });
  return turns.find((turn) => shareFoundIn(answer, turn.text) >= SAME_ANSWER)?.sessionId ?? null;
}

/** The memories that may have caused an answer: those actually served first, and then by their words. */
export async function findCauses(
  context: PersonContext,
  { answer, sessionId, traceId, createdAt }: Lead,
): Promise<Cause[]> {
  const { db } = context;
  const place: Prisma.TraceItemWhereInput | undefined = traceId
    ? { traceId }
    : sessionId
      ? { trace: { sessionId } }
      : undefined;
  const servedHere = place
    ? await db.traceItem.groupBy({ by: "memoryId", where: { ...place, memoryId: { not: null } } })
    : [];
  const here = new Set(servedHere.flatMap((item) => item.memoryId ?? []));
  const hits = await searchTeam(context, { terms: termsOf(answer), of: "memories", limit: SEARCHED });
  const memories = await loadMemoriesInOrder(db, [...new Set([...hits.map((hit) => hit.itemId), ...here])]);
  const read = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM unnest(${memories.map((memory) => memory.id)}::text[]) AS id
    WHERE EXISTS (SELECT FROM trace_item WHERE "memoryId" = id AND "readerId" IS NOT NULL OFFSET 0)`;

  const causes = memories
    // What came later, such as the correction, caused nothing.
    .filter((memory) => memory.createdAt <= createdAt)
    .map((memory) => {
      const { text } = memory.version;
      const bm25 = (hits.find((hit) => hit.itemId === memory.id)?.bm25 ?? 0) / (hits[0]?.bm25 ?? 1);
      const served: Cause["served"] = here.has(memory.id)
        ? "here"
        : read.some(({ id }) => id === memory.id)
          ? "elsewhere"
          : "never";
      // Rare words tell most, and so does finding the whole of a memory in the answer.
      return { memory, served, match: (bm25 + shareFoundIn(text, answer)) / 2 };
    })
    .filter(({ memory, served }) => served === "here" || termsShared(memory.version.text, answer).length > 0);
  const floor = Math.max(...causes.map((cause) => cause.match)) * CONTENDS;
  const standing = ({ served, match }: (typeof causes)[number]): number =>
    match + (match < floor ? 0 : { here: 3, elsewhere: 2, never: 1 }[served]);
  const best = causes.sort((first, second) => standing(second) - standing(first)).slice(0, SHOWN);

  await notePrivateReading(
    context,
    best.map(({ memory }) => privateMemory(memory)),
  );
  return best.map(({ memory, ...cause }) => ({
    ...cause,
    memory: memoryView(memory, context.now()),
    segments: marking(memory.version.text, termsShared(memory.version.text, answer)),
  }));
}
