import { estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { scopeOf } from "../access/scope";
import type { AgentContext, Context } from "../context";
import { citationSchema } from "../documents/passage";
import { SUSPECT, warningsOf } from "../memories/record";
import { takeNotices } from "../notices/notices";
import { BudgetedBlock } from "../prompt/budget";
import { scrub } from "../scrub";
import { recordRead } from "../traces/record-read";
import type { Door } from "../vocabulary";
import { type Candidate, promptLines } from "./candidate";
import { meaningOfQuery } from "./question";
import type { RecallInput } from "./request";
import { cut, findRanked } from "./select";
import { Tracer } from "./tracer";

const recalledItem = z.object({
  id: z.string(),
  text: z.string(),
  score: z.number(),
  flags: z.array(z.string()).describe("Such as `pending`, `conflict`, `suspect` or `unconfirmed`"),
  warning: z.string().optional().describe("For a suspect, what changed"),
  ref: z.string().optional().describe("For a turn, the ref that it was uploaded with"),
  source: z.string().describe("`memory`, `turn`, `log` or `document`"),
  date: z.date(),
  versionId: z.string().optional(),
  kind: z.string().optional(),
  author: z.string().optional(),
  confidence: z.number().optional(),
  why: z.string().optional(),
  howToApply: z.string().optional(),
  ...citationSchema.partial().shape,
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
  const { served, traceId, text } = await serveRecall(context, input, {
    door,
    tellsNotices: door === "recall",
  });
  return { traceId, text, items: served.map(itemOf) };
}

/** For a caller that builds its own prompt from the items. A notice would be lost on it, so each waits for another read. */
export async function recallItems(
  context: Context,
  input: RecallInput,
): Promise<{ traceId: string; items: (RecallResult["items"][number] & { lines: string })[] }> {
  requireAgent(context);
  const { served, traceId } = await serveRecall(context, input, { door: "recall", tellsNotices: false });
  return { traceId, items: served.map((one) => ({ ...itemOf(one), lines: promptLines(one) })) };
}

export async function serveRecall(
  context: AgentContext,
  input: RecallInput,
  { door, tellsNotices }: { door: Door; tellsNotices: boolean },
): Promise<{ traceId: string; text: string; served: Candidate[] }> {
  const tracer = new Tracer();
  const meaning = await meaningOfQuery(context, input.query);
  const { ranked, explanation, place } = await findRanked(context, input, meaning, tracer);
  const scope = scopeOf(place);
  const block = new BudgetedBlock(input.maxTokens);
  const notices = tellsNotices ? await takeNotices(context, place, block.room) : [];
  for (const line of notices) block.add(line);
  const served = cut(ranked, input, block, tracer);

  const text = block.toString();
  const { query, context: consumer, project, subject, sessionId, exclude, ...request } = input;
  const traceId = await recordRead(context, input.sessionId, {
    door,
    scope,
    query,
    consumer,
    request: { ...request, files: request.files?.map((file) => scrub(file)) },
    served,
    dropped: tracer.dropped,
    explanation,
    tokens: estimateTokens(text),
    durationMs: tracer.elapsedMs,
  });
  if (door === "recall") context.monitor?.recalled({ served: served.length, byMeaning: Boolean(meaning) });
  return { traceId, text, served };
}

function itemOf(candidate: Candidate): z.infer<typeof recalledItem> {
  const { id, text, score, flags, source, versionId } = candidate;
  const item = { id, text, score, flags, source, versionId };
  if (candidate.source === "log") return { ...item, date: candidate.entry.at };
  if (candidate.source === "document")
    return { ...item, ...candidate.passage.citation, date: candidate.passage.admittedAt };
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
