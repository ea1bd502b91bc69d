import { estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { Context } from "../context";
import { takeNotices } from "../notices/notices";
import { BudgetedBlock } from "../prompt/budget";
import { Tracer } from "../recall/tracer";
import { scrub } from "../scrub";
import { scopeOfRead } from "../sessions/open-session";
import { recordRead } from "../traces/record-read";
import { type Dropped, servedMemory } from "../traces/record-trace";
import { type BriefInput, composeBrief } from "./compose-brief";

export { briefInput } from "./compose-brief";

export const briefResult = z.object({
  traceId: z.string(),
  text: z.string(),
  items: z.array(z.object({ id: z.string(), versionId: z.string().optional(), section: z.string() })),
});

/** What an agent should know before it starts. */
export async function brief(context: Context, input: BriefInput): Promise<z.infer<typeof briefResult>> {
  requireAgent(context);
  const tracer = new Tracer();
  const notices = await takeNotices(
    context,
    await scopeOfRead(context, input),
    new BudgetedBlock(input.maxTokens).room,
  );
  const { text, served, leftOut, reach, rules, explanation } = await composeBrief(
    context,
    { ...input, notices },
    tracer,
  );
  const dropped: Dropped[] = [
    ...rules.setAside.map(({ rule, reason }) => ({ ...servedMemory(rule, context.now()), reason })),
    ...leftOut
      .filter((item) => item.section !== "index")
      .map((item) => ({ ...item, reason: "over_budget" as const })),
    ...tracer.dropped,
  ];
  const traceId = await recordRead(context, input.sessionId, {
    door: "brief",
    scope: reach.scope,
    query: input.task,
    request: {
      maxTokens: input.maxTokens,
      timeZone: input.timeZone,
      files: input.files?.map((file) => scrub(file)),
    },
    served,
    dropped: dropped.filter((item, index) => dropped.findIndex((other) => other.id === item.id) === index),
    explanation,
    tokens: estimateTokens(text),
    durationMs: tracer.elapsedMs,
  });
  return {
    traceId,
    text,
    items: served.map(({ id, versionId, section = "" }) => ({ id, versionId, section })),
  };
}
