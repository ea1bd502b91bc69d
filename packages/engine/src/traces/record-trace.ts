import type { Trace } from "@memwarden/db";
import type { Scope } from "../access/scope";
import type { AgentContext } from "../context";
import { countDocumentUse } from "../documents/count-use";
import { traceWithoutErased } from "../erasure/trace-words";
import { newId } from "../ids";
import type { Scale } from "../recall/scene";
import { scrub } from "../scrub";
import type { Door, DropReason } from "../vocabulary";
import type { Dropped, Traced } from "./traced";

export interface Stage {
  name: "understand" | "gather" | "filter" | "score" | "diversify" | "cut";
  /** How many terms or candidates came out of it. */
  kept: number;
  ms: number;
}

export interface Explanation {
  stages: Stage[];
  /** Each query term, with how many of the `searched` entries contain it. */
  terms: { term: string; entries: number; weight: number }[];
  searched: number;
  /** Of those entries, in terms. With it, a score can be worked out again later. */
  averageLength?: number;
  /** What the scores were measured against. Older traces have none of these. */
  scale?: Scale;
  /** The model that compared meanings, or null when keywords served alone. */
  model?: string | null;
  dates?: { words: string; first: string; last: string }[];
}

export interface TraceInput {
  door: Door;
  scope: Scope;
  served: Traced[];
  sessionId?: string;
  query?: string;
  consumer?: string;
  request?: object;
  dropped?: Dropped[];
  explanation?: Explanation;
  tokens?: number;
  durationMs?: number;
}

export const NO_EXPLANATION = { stages: [], terms: [], searched: 0 };
const MAX_NEAR_MISSES = 20;

/** Stores what a read served, and renews what it used, in one statement. */
export async function recordTrace(context: AgentContext, read: TraceInput): Promise<string> {
  const input = await traceWithoutErased(context, read);
  const { db, actor } = context;
  const id = newId("trc");
  const createdAt = context.now();
  const isPreview = input.door === "playground" || input.door === "verify";

  const trace: Record<keyof Trace, unknown> = {
    id,
    teamId: actor.teamId,
    agentId: actor.id,
    keyId: actor.keyId ?? null,
    tool: actor.tool ?? null,
    sessionId: input.sessionId ?? null,
    door: input.door,
    trigger: context.trigger,
    query: scrub(input.query ?? ""),
    context: scrub(input.consumer),
    project: input.scope.project,
    subject: input.scope.subject,
    request: input.request ?? {},
    stages: input.explanation ?? NO_EXPLANATION,
    dropped: (input.dropped ?? []).slice(0, MAX_NEAR_MISSES).map(nearMiss),
    served: input.served.length,
    tokens: input.tokens ?? 0,
    durationMs: input.durationMs ?? 0,
    createdAt,
    isPruned: false,
  };

  const items = input.served.map((item, rank) => ({
    ...evidenceOf(item),
    rank,
    section: item.section,
    renewed: item.renews === true && !isPreview,
  }));
  // A memory that is being changed right now skips this one renewal, so a recall never waits for a write.
  await db.$executeRaw`
    WITH traced AS (
      INSERT INTO trace SELECT * FROM jsonb_populate_record(NULL::trace, ${JSON.stringify(trace)}::jsonb)
    ), item AS (
      INSERT INTO trace_item ("traceId", rank, source, "itemId", "memoryId", "versionId", "turnId", "logEntryId", "readerId", "sessionId",
        "documentVersionId", renewed, section, score, parts, matched, flags, "createdAt")
      SELECT ${id}, rank, source, id, CASE source WHEN 'memory' THEN id END, "versionId",
        CASE source WHEN 'turn' THEN id END, CASE source WHEN 'log' THEN id END, ${isPreview ? null : actor.id}, ${input.sessionId ?? null},
        "documentVersionId", renewed, section, score, parts, matched, flags, ${createdAt}
      FROM jsonb_to_recordset(${JSON.stringify(items)}::jsonb) AS item(rank int, source text, id text,
        "versionId" text, "documentVersionId" text, renewed boolean, section text, score float8, parts jsonb, matched text[], flags text[])
      RETURNING "memoryId", renewed
    )
    UPDATE memory SET "lastUsedAt" = ${createdAt}, "useCount" = "useCount" + 1
    WHERE id = ANY(ARRAY(
      SELECT id FROM memory WHERE id = ANY(ARRAY(SELECT "memoryId" FROM item WHERE renewed))
      FOR NO KEY UPDATE SKIP LOCKED))`;
  if (!isPreview) await countDocumentUse(context, input.served);
  return id;
}

export type ItemEvidence = Pick<Traced, "id" | "source" | "versionId" | "documentVersionId" | "flags"> &
  Required<Pick<Traced, "score" | "parts" | "matched">>;
export type NearMiss = ItemEvidence & { reason: DropReason };

/** A trace points at versions and turns. It never copies their text. */
function evidenceOf({
  id,
  source,
  versionId,
  documentVersionId,
  flags,
  score = 0,
  parts = {},
  matched = [],
}: Traced): ItemEvidence {
  return { id, source, versionId, documentVersionId, flags, score, parts, matched };
}

function nearMiss(item: Dropped): NearMiss {
  return { ...evidenceOf(item), reason: item.reason };
}
