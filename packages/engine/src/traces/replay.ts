import type { Trace } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { memoriesForAgent } from "../access/visibility";
import { agentActor } from "../agents/agent-actor";
import { briefInput, composeBrief } from "../brief/compose-brief";
import type { AgentContext, AnyContext, Context } from "../context";
import type { Meaning } from "../embeddings/meaning";
import { EngineError, found } from "../errors";
import type { ById } from "../fields";
import { memoryRecord } from "../memories/record";
import { meaningOfQuery } from "../recall/question";
import { rehearse } from "../recall/rehearse";
import { recallInput } from "../recall/request";
import { Tracer } from "../recall/tracer";
import { readingOf } from "./reading-of";
import type { NearMiss } from "./record-trace";
import {
  loadTraceViews,
  requireWhole,
  type TraceItemView,
  traceItemSchema,
  traceSummarySchema,
} from "./trace-view";
import { servedMemory, type Traced } from "./traced";
import { withTexts } from "./with-texts";

export const replaySchema = z.object({
  trace: traceSummarySchema,
  before: z.array(traceItemSchema).describe("What was served then"),
  after: z.array(traceItemSchema).describe("What the same read would serve now"),
});
export type Replay = z.infer<typeof replaySchema>;

/** Asks a read again, as its agent. Nobody is served the answer, so nothing is traced or renewed. */
export async function replayTrace(context: Context, { id }: ById): Promise<Replay> {
  requirePerson(context, "read");
  const [view] = await loadTraceViews(context, { id });
  const { items, ...trace } = found(view, "trace");
  return { trace, before: items, after: await rerun(context, id) };
}

export function differs({ before, after }: Replay): boolean {
  const keyOf = (items: TraceItemView[]): string =>
    items
      .map(({ id, versionId, flags }) => [versionId ?? id, flags])
      .sort()
      .join();
  return keyOf(before) !== keyOf(after);
}

async function rerun(context: AnyContext, id: string): Promise<TraceItemView[]> {
  const trace = await context.db.trace.findUniqueOrThrow({
    where: { id },
    include: { agent: true, session: true, items: { orderBy: { rank: "asc" } } },
  });
  requireWhole(trace);
  if (readingOf(trace) === "recall")
    return rerunRecall(context, id, await meaningOfQuery(context, trace.query));

  const asAgent = { ...context, actor: agentActor(trace.agent) };
  if (readingOf(trace) === "brief") {
    const input = briefInput.parse({
      ...requestOf(trace),
      task: trace.query || undefined,
      sessionId: trace.session?.name,
    });
    return withTexts(context, (await composeBrief(asAgent, input, new Tracer())).served);
  }
  const items = trace.items.map(({ itemId, source, documentVersionId }) => ({
    id: itemId,
    documentVersionId: documentVersionId ?? undefined,
    source: source as Traced["source"],
    flags: [],
  }));
  return withTexts(context, await stillReadable(asAgent, items, trace));
}

/** It asks no embedder, so it may run in a transaction. The caller must have checked that it may see the trace. */
export async function rerunRecall(
  context: AnyContext,
  id: string,
  meaning: Meaning | undefined,
): Promise<TraceItemView[]> {
  const trace = await context.db.trace.findUniqueOrThrow({ where: { id }, include: { agent: true } });
  const known = (trace.dropped as unknown as NearMiss[]).filter(
    (miss) => miss.reason === "already_in_context",
  );
  const input = recallInput.parse({
    // Its "yesterday" is still the day that it meant then.
    now: trace.createdAt.toISOString(),
    ...requestOf(trace),
    query: trace.query,
    exclude: known.map((miss) => miss.versionId ?? miss.id),
  });
  // A store that the read named may have been closed to the agent since.
  const served = await rehearse({ ...context, actor: agentActor(trace.agent) }, input, meaning).catch(
    (error: unknown) => {
      if (error instanceof EngineError) return [];
      throw error;
    },
  );
  return withTexts(context, served);
}

function requestOf({ request, project, subject }: Trace): object {
  return { ...(request as object), project: project ?? undefined, subject: subject ?? undefined };
}

/** A read by id or by list has no ranking to run again. */
async function stillReadable(
  context: AgentContext,
  items: Traced[],
  scope: { project: string | null; subject: string | null },
): Promise<Traced[]> {
  const memories = await context.db.memory.findMany({
    where: {
      ...memoriesForAgent(context.actor, await reachableStores(context), scope),
      id: { in: items.map((item) => item.id) },
    },
    include: memoryRecord,
  });
  return items.flatMap((item) =>
    item.source === "memory"
      ? memories.filter(({ id }) => id === item.id).map((memory) => servedMemory(memory, context.now()))
      : item,
  );
}
