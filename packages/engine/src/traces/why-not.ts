import type { MemoryState, Trace } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores, storesNamed } from "../access/reachable-stores";
import { isServedIn } from "../access/scope";
import { agentActor } from "../agents/agent-actor";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { found } from "../errors";
import { id } from "../fields";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { findVisibleMemory, type MemoryRecord, privateMemory } from "../memories/record";
import { APPROVED_CONFIDENCE } from "../memories/trust";
import { withVersion } from "../memories/versions";
import { recallInput } from "../recall/request";
import type { DropReason } from "../vocabulary";
import { estimateScore } from "./estimate-score";
import { readingOf } from "./reading-of";
import type { NearMiss } from "./record-trace";
import { loadTraceViews, requireWhole, type TraceItemView, type TraceView } from "./trace-view";

export const whyNotInput = z.object({ traceId: id, memoryId: id });

type Absence =
  | DropReason
  | "served"
  | "not_yet_written"
  | "pending"
  | "rejected"
  | "no_access"
  | "out_of_scope"
  | "filtered_out"
  | "no_match"
  /** The read was no search: it named what it wanted. */
  | "not_asked_for";

export interface WhyNot {
  reason: Absence;
  memory: MemoryView;
  /** When it was written, admitted, replaced or expired, where that is the reason. */
  at?: Date;
  score?: number;
  /** The trace did not keep its score, so that was worked out again from the trace's weights. */
  isEstimate?: boolean;
  /** The weakest item that was served in its place, and by how much it won. */
  outrankedBy?: TraceItemView & { margin: number };
}
type Answer = Omit<WhyNot, "memory">;

/** Why a read did not serve a memory, as things stood at that moment. */
export async function whyNot(
  context: Context,
  { traceId, memoryId }: z.infer<typeof whyNotInput>,
): Promise<WhyNot> {
  requirePerson(context, "read");
  const view = found((await loadTraceViews(context, { id: traceId }))[0], "trace");
  const memory = await findVisibleMemory(context, memoryId);
  await notePrivateReading(context, [privateMemory(memory)]);
  return { ...(await explain(context, view, memory)), memory: memoryView(memory, context.now()) };
}

async function explain(context: PersonContext, view: TraceView, current: MemoryRecord): Promise<Answer> {
  const { db } = context;
  if (view.items.some((item) => item.id === current.id)) return { reason: "served" };
  const trace = await db.trace.findUniqueOrThrow({ where: { id: view.id } });
  requireWhole(trace);
  const miss = (trace.dropped as unknown as NearMiss[]).find((one) => one.id === current.id);
  if (miss)
    return miss.reason === "outranked"
      ? outranked(view, miss.score)
      : { reason: miss.reason, score: miss.score };

  const state = await db.memoryState.findFirst({
    where: { memoryId: current.id, at: { lte: trace.createdAt } },
    orderBy: [{ at: "desc" }, { id: "desc" }],
  });
  if (!state) return { reason: "not_yet_written", at: current.createdAt };
  const memory = withVersion(
    current,
    await db.memoryVersion.findUniqueOrThrow({ where: { id: state.versionId } }),
  );
  const barred = (await whyOutOfReach(context, trace, memory)) ?? whyUnfitThen(trace, memory, state);
  if (barred) return barred;

  if (readingOf(trace) === "brief" && (memory.layer === "permanent" || !trace.query))
    return { reason: "over_budget" };
  if (!readingOf(trace)) return { reason: "not_asked_for" };
  const { score, isRelevant, sharesWords } = await estimateScore(context, trace, requestOf(trace), memory);
  if (!sharesWords && !isRelevant) return { reason: "no_match" };
  const wasFull = readingOf(trace) === "brief" || view.items.length >= requestOf(trace).limit;
  return { ...(wasFull ? outranked(view, score) : { reason: "barely_related", score }), isEstimate: true };
}

function requestOf(trace: Trace): z.infer<typeof recallInput> {
  return recallInput.parse({ ...(trace.request as object), query: "any" });
}

/** Grants keep no history, so access is judged as it is now. */
async function whyOutOfReach(
  context: PersonContext,
  trace: Trace,
  memory: MemoryRecord,
): Promise<Answer | undefined> {
  const agent = await context.db.agent.findUniqueOrThrow({ where: { id: trace.agentId } });
  const stores = await reachableStores({ ...context, actor: agentActor(agent) });
  if (!stores.some((store) => store.id === memory.storeId)) return { reason: "no_access" };
  if (!isServedIn(memory, trace)) return { reason: "out_of_scope" };

  const { sources, kinds, stores: named, entity, minConfidence = 0 } = requestOf(trace);
  const passes =
    sources.includes("memories") &&
    (!kinds?.length || kinds.some((kind) => kind.toLowerCase() === memory.kind)) &&
    (!named?.length ||
      named.some((name) => storesNamed(stores, name, agent.ownerId)[0]?.id === memory.storeId)) &&
    (!entity || entity.toLowerCase() === memory.version.entity?.toLowerCase()) &&
    Math.max(
      memory.confidence,
      memory.approvedAt && memory.approvedAt <= trace.createdAt ? APPROVED_CONFIDENCE : 0,
    ) >= minConfidence;
  return passes ? undefined : { reason: "filtered_out" };
}

function whyUnfitThen(
  trace: Trace,
  memory: MemoryRecord,
  { status, at, heldById }: MemoryState,
): Answer | undefined {
  const { asOf } = requestOf(trace);
  const isOwn = memory.authorId === trace.agentId && memory.layer !== "permanent" && !asOf;
  if (status === "pending" && !isOwn) return { reason: "pending", at: memory.admittedAt ?? undefined };
  if (status === "rejected" || status === "quarantined") return { reason: status, at };
  if (memory.expiresAt && memory.expiresAt <= (asOf ?? trace.createdAt))
    return { reason: "expired", at: memory.expiresAt };
  if (asOf)
    return memory.validFrom > asOf || (memory.validTo ?? trace.createdAt) <= asOf
      ? { reason: "not_valid_then" }
      : undefined;
  if (status === "superseded" || status === "archived" || status === "expired") return { reason: status, at };
  return heldById ? { reason: "less_trusted", at } : undefined;
}

function outranked({ items }: TraceView, score: number): Answer {
  const [weakest] = items
    .filter((item) => item.score > 0)
    .sort((first, second) => first.score - second.score);
  return {
    reason: "outranked",
    score,
    outrankedBy: weakest && { ...weakest, margin: Math.max(0, weakest.score - score) },
  };
}
