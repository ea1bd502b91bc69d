import type { Db, Prisma } from "@memwarden/db";
import { z } from "zod";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { citationSchema, type TracedPassage, tracedPassages } from "../documents/passage";
import { EngineError } from "../errors";
import { DOORS, type Door } from "../vocabulary";
import type { ScoreParts } from "./traced";

export const traceItemSchema = z.object({
  id: z.string(),
  source: z.string().describe("`memory`, `turn`, `log`, `session` or `document`"),
  text: z.string().describe("As it read then"),
  score: z.number(),
  parts: z
    .record(z.string(), z.number())
    .describe("By signal, such as `keyword` or `meaning`. They add up to the score"),
  matched: z.array(z.string()),
  flags: z.array(z.string()),
  versionId: z.string().nullable(),
  sessionId: z.string().nullable().describe("Where a turn, a log entry or a state is from"),
  section: z.string().nullable().describe("Its place in a brief"),
  citation: citationSchema
    .extend({ versionId: z.string() })
    .optional()
    .describe("For a passage of a document"),
});
export type TraceItemView = z.infer<typeof traceItemSchema>;

export const traceSummarySchema = z.object({
  id: z.string(),
  door: z.enum(DOORS),
  query: z.string(),
  agentId: z.string(),
  agentName: z.string(),
  tool: z.string().nullable(),
  trigger: z.string(),
  sessionId: z.string().nullable(),
  project: z.string().nullable(),
  subject: z.string().nullable(),
  served: z.number(),
  tokens: z.number(),
  durationMs: z.number(),
  createdAt: z.date(),
});
export type TraceSummary = z.infer<typeof traceSummarySchema>;

export interface TraceView extends TraceSummary {
  items: TraceItemView[];
}

export const withAgent = {
  agent: { select: { id: true, name: true, ownerId: true } },
} satisfies Prisma.TraceInclude;

const spoken = { select: { text: true, sessionId: true } } as const;

export const withItems = {
  ...withAgent,
  items: {
    orderBy: { rank: "asc" },
    include: { version: { select: { text: true } }, turn: spoken, logEntry: spoken },
  },
} satisfies Prisma.TraceInclude;

export function traceSummary(trace: Prisma.TraceGetPayload<{ include: typeof withAgent }>): TraceSummary {
  const {
    id,
    query,
    agentId,
    tool,
    trigger,
    sessionId,
    project,
    subject,
    served,
    tokens,
    durationMs,
    createdAt,
  } = trace;
  const stamps = { agentId, agentName: trace.agent.name, tool, trigger, sessionId, project, subject };
  return { id, door: trace.door as Door, query, ...stamps, served, tokens, durationMs, createdAt };
}

export function requireWhole({ isPruned }: { isPruned: boolean }): void {
  if (!isPruned) return;
  throw new EngineError(
    "CONFLICT",
    "This trace is past the team's retention period, so its query is gone. Ask again in the playground.",
  );
}

/** What a passage adds to its item. */
export function cited(passage: TracedPassage | undefined): Partial<TraceItemView> | undefined {
  return passage && { text: passage.text, citation: { ...passage.citation, versionId: passage.versionId } };
}

export async function traceView(
  db: Db,
  trace: Prisma.TraceGetPayload<{ include: typeof withItems }>,
): Promise<TraceView> {
  const passages = await tracedPassages(
    db,
    trace.items.map(({ itemId, documentVersionId }) => ({ id: itemId, documentVersionId })),
  );
  const items = trace.items.map(
    ({ itemId, source, score, parts, matched, flags, versionId, section, ...item }) => ({
      id: itemId,
      source,
      text: (item.version ?? item.turn ?? item.logEntry)?.text ?? "",
      score,
      parts: parts as ScoreParts,
      matched,
      flags,
      versionId,
      sessionId: source === "session" ? itemId : ((item.turn ?? item.logEntry)?.sessionId ?? null),
      section,
      ...cited(passages.find((one) => one.id === itemId)),
    }),
  );
  return { ...traceSummary(trace), items };
}

export async function loadTraceViews(
  context: PersonContext,
  where: Prisma.TraceWhereInput,
): Promise<TraceView[]> {
  const traces = await context.db.trace.findMany({
    where: { ...where, ...ofVisibleAgents(context.actor) },
    include: withItems,
  });
  await notePrivateReading(
    context,
    traces.map((trace) => privateToAgent(trace.agent)),
  );
  return Promise.all(traces.map((trace) => traceView(context.db, trace)));
}
