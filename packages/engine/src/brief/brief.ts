import { estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { AgentContext, Context } from "../context";
import { takeNotices } from "../notices/notices";
import { BudgetedBlock } from "../prompt/budget";
import { Tracer } from "../recall/tracer";
import { scrub } from "../scrub";
import { scopeOfRead } from "../sessions/open-session";
import { recordRead } from "../traces/record-read";
import { type Dropped, servedMemory } from "../traces/traced";
import { type BriefInput, type ComposedBrief, composeBrief } from "./compose-brief";

export { briefInput } from "./compose-brief";

export const briefResult = z.object({
  traceId: z.string(),
  text: z.string(),
  items: z.array(z.object({ id: z.string(), versionId: z.string().optional(), section: z.string() })),
});

/** What an agent should know before it starts. */
export async function brief(context: Context, input: BriefInput): Promise<z.infer<typeof briefResult>> {
  requireAgent(context);
  const notices = await takeNotices(
    context,
    await scopeOfRead(context, input),
    new BudgetedBlock(input.maxTokens).room,
  );
  const { traceId, text, served } = await serveBrief("brief", context, { ...input, notices });
  return {
    traceId,
    text,
    items: served.map(({ id, versionId, section = "" }) => ({ id, versionId, section })),
  };
}

export type ServedBrief = ComposedBrief & { traceId: string };

export async function serveBrief(
  door: "brief" | "verify",
  context: AgentContext,
  input: BriefInput & { notices?: string[] },
): Promise<ServedBrief> {
  const tracer = new Tracer();
  const composed = await composeBrief(context, input, tracer);
  const { text, served, leftOut, reach, rules, explanation } = composed;
  const dropped: Dropped[] = [
    ...rules.setAside.map(({ rule, reason }) => ({ ...servedMemory(rule, context.now()), reason })),
    ...leftOut
      .filter((item) => item.section !== "index")
      .map((item) => ({ ...item, reason: "over_budget" as const })),
    ...tracer.dropped,
  ];
  // A read makes its session the latest, and the caller's tool's. A test must leave it as it was.
  const traceId = await recordRead(context, door === "brief" ? input.sessionId : undefined, {
    door,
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
  return { ...composed, traceId };
}
