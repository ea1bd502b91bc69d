import { estimateTokens } from "@memwarden/language/text/tokens";
import { scopeOf } from "../access/scope";
import type { AgentContext } from "../context";
import { takeNotices } from "../notices/notices";
import { BudgetedBlock } from "../prompt/budget";
import { scrub } from "../scrub";
import { recordRead } from "../traces/record-read";
import type { Door } from "../vocabulary";
import type { Candidate } from "./candidate";
import { cut } from "./cut";
import { findRanked } from "./pipeline";
import { meaningOfQuery } from "./question";
import type { RecallInput } from "./request";
import { Tracer } from "./tracer";

/** A recall from end to end: embed the query, rank, cut to the budget, and trace. */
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
