import { estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { scopeOf } from "../access/scope";
import { type AgentContext, type Context, readSnapshot } from "../context";
import { SUSPECT, warningsOf } from "../memories/record";
import { BudgetedBlock } from "../prompt/budget";
import { scopeOfRead } from "../sessions/open-session";
import { recordRead } from "../traces/record-read";
import { type Candidate, promptLines } from "./candidate";
import { rank } from "./pipeline";
import type { RecallInput } from "./request";
import { Tracer } from "./tracer";

const recalledItem = z.object({
  id: z.string(),
  text: z.string(),
  score: z.number(),
  flags: z.array(z.string()).describe("Such as `pending`, `conflict`, `suspect` or `unconfirmed`"),
  warning: z.string().optional().describe("For a suspect, what changed"),
  ref: z.string().optional().describe("For a turn, the ref that it was uploaded with"),
  source: z.string().describe("`memory`, `turn` or `log`"),
  date: z.date(),
  versionId: z.string().optional(),
  kind: z.string().optional(),
  author: z.string().optional(),
  confidence: z.number().optional(),
  why: z.string().optional(),
  howToApply: z.string().optional(),
});

export const recallResult = z.object({
  traceId: z.string(),
  text: z.string().describe("Ready for a prompt; empty when nothing is relevant"),
  items: z.array(recalledItem),
});
export type RecallResult = z.infer<typeof recallResult>;

export async function recall(context: Context, input: RecallInput): Promise<RecallResult> {
  requireAgent(context);
  return recallThrough("recall", context, input);
}

export async function recallThrough(
  door: "recall" | "playground",
  context: AgentContext,
  input: RecallInput,
): Promise<RecallResult> {
  const tracer = new Tracer();
  const { ranked, explanation, scope } = await readSnapshot(context, async (context) => {
    const reach = {
      stores: await reachableStores(context),
      scope: scopeOf(await scopeOfRead(context, input)),
    };
    return { ...(await rank(context, input, reach, tracer)), scope: reach.scope };
  });

  const block = new BudgetedBlock(input.maxTokens);
  const known = new Set<string | undefined>(input.exclude);
  // What the model already has keeps its place, so asking again does not dig up ever weaker matches.
  const best = tracer.sift(ranked, (_, kept) => kept.length === input.limit && "outranked");
  const served = tracer.sift(best, (candidate) => {
    if (known.has(candidate.id) || known.has(candidate.versionId)) return "already_in_context";
    const lines = promptLines(candidate);
    return !(candidate === ranked[0] ? block.addClipped(lines) : block.add(lines)) && "over_budget";
  });
  tracer.endStage("cut", served.length);

  const text = block.toString();
  const { query, context: consumer, project, subject, sessionId, exclude, files, ...request } = input;
  const traceId = await recordRead(context, input.sessionId, {
    door,
    scope,
    query,
    consumer,
    request,
    served,
    dropped: tracer.dropped,
    explanation,
    tokens: estimateTokens(text),
    durationMs: tracer.elapsedMs,
  });
  return { traceId, text, items: served.map(itemOf) };
}

function itemOf(candidate: Candidate): z.infer<typeof recalledItem> {
  const { id, text, score, flags, source, versionId } = candidate;
  const item = { id, text, score, flags, source, versionId };
  if (candidate.source === "log") return { ...item, date: candidate.entry.at };
  if (candidate.source === "turn") {
    const { ref, at, speaker, role } = candidate.turn;
    return { ...item, ref: ref ?? undefined, date: at, author: speaker ?? role };
  }
  const { kind, confidence, version } = candidate.memory;
  const guidance = { why: version.why ?? undefined, howToApply: version.howToApply ?? undefined };
  const warning = flags.includes(SUSPECT) ? warningsOf(candidate.memory)[0] : undefined;
  return {
    ...item,
    warning,
    date: version.observedAt,
    kind,
    author: version.authorName,
    confidence,
    ...guidance,
  };
}
