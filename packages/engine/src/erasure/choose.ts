import type { MemoryVersion } from "@memwarden/db";
import { reachableStores } from "../access/reachable-stores";
import { memoriesForAgent, visibleMemories } from "../access/visibility";
import type { Context } from "../context";
import { EngineError, found } from "../errors";
import { Fingerprints, type Printer } from "./fingerprints";
import { fold } from "./passages";
import { agentsIn, memoriesIn, storesIn } from "./reach";
import { scan } from "./scan";
import { inParts, type Work } from "./work";

export type Target = { memoryId: string } | { subject: string } | { text: string };

/** What goes whole. The rest only loses passages. */
export interface Chosen {
  by: "memory" | "subject" | "text";
  memoryIds: string[];
  /** All the versions of those memories, as they read. */
  versions: MemoryVersion[];
  subjects: string[];
  /** The spellings of the text. */
  phrases: string[];
  /** The subject to which the erased words belong. */
  within: string | null;
  /** When an erasure is made again on a backup, what its record tells beyond this. */
  earlier?: {
    fingerprints: string[];
    /** The erased memories' own words that the backup's queries have. */
    words: string[];
    /** What lost a passage to a memory that is newer than the backup. */
    touched: Set<string>;
  };
}

export async function choose(work: Work<Context>, printer: Printer, target: Target): Promise<Chosen> {
  const chosen =
    "memoryId" in target
      ? await byMemory(work, target.memoryId)
      : "subject" in target
        ? bySubject(target.subject)
        : await byText(work, printer, target.text);
  return withVersions(work, chosen);
}

/** Adds the memories of its subjects, and the versions of all. */
export async function withVersions(work: Work, chosen: Omit<Chosen, "versions">): Promise<Chosen> {
  const { db } = work.context;
  const ofSubjects = await db.memory.findMany({
    where: {
      store: storesIn(work.context, work.reach),
      subject: { in: chosen.subjects },
      status: { not: "erased" },
    },
    select: { id: true },
  });
  const memoryIds = [...new Set([...chosen.memoryIds, ...ofSubjects.map(({ id }) => id)])].sort();
  const versions: MemoryVersion[] = [];
  for (const ids of inParts(memoryIds))
    versions.push(...(await db.memoryVersion.findMany({ where: { memoryId: { in: ids } } })));
  return { ...chosen, memoryIds, versions };
}

/** Recognises the given fingerprints wherever they are. */
export function anywhere(printer: Printer, fingerprints: string[]): (text: unknown) => boolean {
  const known = new Fingerprints(printer, [
    { by: "text", agentIds: [], within: null, fingerprints, createdAt: new Date(0) },
  ]);
  return (text) => typeof text === "string" && known.holds(text, { agentIds: [], subject: null });
}

/** With its copies in other stores. */
async function byMemory(work: Work<Context>, id: string): Promise<Omit<Chosen, "versions">> {
  const { context, reach } = work;
  const inReach = memoriesIn(context, reach);
  const memory = await context.db.memory.findFirst({ where: { ...inReach, id }, include: { version: true } });
  if (!memory) return refuse(work, id);
  const twins = await context.db.memory.findMany({
    where: { ...inReach, fingerprint: memory.fingerprint, status: { not: "erased" } },
    include: { version: true },
  });
  const copies = twins.filter(
    (twin) => twin.id === id || fold(twin.version.text) === fold(memory.version.text),
  );
  return {
    by: "memory",
    memoryIds: copies.map((copy) => copy.id),
    subjects: [],
    phrases: [],
    within: memory.subject,
  };
}

/** Only one who may read the memory is told why not. */
async function refuse({ context, reach }: Work<Context>, id: string): Promise<never> {
  const { db, actor } = context;
  const readable =
    actor.type === "person"
      ? visibleMemories(actor)
      : memoriesForAgent(actor, await reachableStores(context), {
          project: null,
          subject: reach.subject ?? null,
        });
  found(await db.memory.findFirst({ where: { ...readable, id } }), "memory");
  throw new EngineError(
    "FORBIDDEN",
    "This memory is shared, or outside the agent or subject that the erasure is limited to. A lead can erase it.",
  );
}

function bySubject(subject: string): Omit<Chosen, "versions"> {
  return { by: "subject", memoryIds: [], subjects: [subject], phrases: [], within: subject };
}

/** A memory goes if it states the text now. So does a subject of that very name. */
async function byText(
  work: Work<Context>,
  printer: Printer,
  text: string,
): Promise<Omit<Chosen, "versions">> {
  const { context, reach } = work;
  // What was stored before masking, or while the value was allowed, holds it in clear.
  const originals = [...(context.sent?.masker.originals ?? [])];
  const phrases = [
    ...new Set([text, originals.reduce((clear, [mask, value]) => clear.replaceAll(mask, () => value), text)]),
  ];
  const holds = anywhere(
    printer,
    phrases.map((phrase) => printer.phrase(fold(phrase))),
  );

  const names = new Set(phrases.map(fold));
  const subjects = reach.subject
    ? []
    : (await subjectsIn(work)).filter((subject) => names.has(fold(subject)));
  return {
    by: "text",
    memoryIds: await memoriesStating(work, holds),
    subjects,
    phrases,
    within: reach.subject ?? null,
  };
}

export async function memoriesStating(
  { context, reach }: Work,
  holds: (text: unknown) => boolean,
): Promise<string[]> {
  const versionIds: string[] = [];
  for await (const { id, words } of scan(context, "memory_version", reach))
    if ([words.text, words.entity, words.attribute, words.value].some(holds)) versionIds.push(id);
  const memories = await context.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM memory WHERE "versionId" = ANY(${versionIds}::text[]) AND status <> 'erased'`;
  return memories.map(({ id }) => id);
}

export async function subjectsIn({ context, reach }: Work): Promise<string[]> {
  const { db } = context;
  const [agent, store] = [agentsIn(context, reach), storesIn(context, reach)];
  const rows = [
    ...(await db.memory.groupBy({ by: "subject", where: { store } })),
    ...(await db.document.groupBy({ by: "subject", where: { store } })),
    ...(await db.session.groupBy({ by: "subject", where: { agent } })),
    ...(await db.logEntry.groupBy({ by: "subject", where: { agent } })),
    ...(await db.pin.groupBy({ by: "subject", where: { agent } })),
    ...(await db.trace.groupBy({ by: "subject", where: { agent } })),
  ];
  return [...new Set(rows.flatMap(({ subject }) => subject ?? []))];
}
