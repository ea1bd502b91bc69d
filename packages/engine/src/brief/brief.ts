import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { type AgentContext, type Context, readSnapshot } from "../context";
import { id, scopeFields } from "../fields";
import { BudgetedBlock } from "../prompt/budget";
import { promptLines } from "../recall/candidate";
import type { Reach } from "../recall/gather";
import { rank } from "../recall/pipeline";
import { queryText, tokenBudget } from "../recall/request";
import { Tracer } from "../recall/tracer";
import { scopeOfRead } from "../sessions/open-session";
import { estimateTokens } from "../text/tokens";
import { recordRead } from "../traces/record-read";
import type { Explanation } from "../traces/record-trace";
import { indexSection } from "./index-section";
import { permanentSections } from "./permanent-sections";
import { resumeSection } from "./resume-section";
import { addSection, type BriefSection, costOfSection } from "./section";

const TASK_MEMORIES = 8;

export const briefInput = z.object({
  task: queryText.optional().describe("What the agent is about to do"),
  ...scopeFields,
  sessionId: id.optional(),
  maxTokens: tokenBudget.default(2_000),
});

export const briefResult = z.object({ traceId: z.string(), text: z.string() });

/** What an agent should know before it starts. The stable parts come first, so that prompt caches hit. */
export async function brief(
  context: Context,
  input: z.infer<typeof briefInput>,
): Promise<z.infer<typeof briefResult>> {
  requireAgent(context);
  const tracer = new Tracer();
  const { scope, permanent, resume, index, task, explanation } = await readSnapshot(
    context,
    async (context) => {
      const { sessionId, ...scope } = await scopeOfRead(context, input);
      const reach = { stores: await reachableStores(context), scope };
      const { task, explanation } = await taskSection(context, input.task, reach, tracer);
      const servedWhole = task.entries.map((entry) => entry.item.id);
      return {
        scope,
        permanent: await permanentSections(context, reach),
        resume: await resumeSection(context, scope, sessionId),
        index: await indexSection(context, reach, servedWhole),
        task,
        explanation,
      };
    },
  );

  // The index stands before the task's memories, but gives way to them.
  const block = new BudgetedBlock(input.maxTokens);
  const results = [...permanent, resume, index, task].map((section) =>
    addSection(block, section, section === index ? costOfSection(task) : 0),
  );
  const text = block.toString();
  const leftOut = results.flatMap((result) => result.leftOut).filter((item) => item.section !== "index");
  const traceId = await recordRead(context, input.sessionId, {
    door: "brief",
    scope,
    query: input.task,
    request: { maxTokens: input.maxTokens },
    served: results.flatMap((result) => result.served),
    dropped: [...leftOut.map((item) => ({ ...item, reason: "over_budget" as const })), ...tracer.dropped],
    explanation,
    tokens: estimateTokens(text),
    durationMs: tracer.elapsedMs,
  });
  return { traceId, text };
}

async function taskSection(
  context: AgentContext,
  query: string | undefined,
  reach: Reach,
  tracer: Tracer,
): Promise<{ task: BriefSection; explanation?: Explanation }> {
  const section = { name: "task", heading: "## For this task" } as const;
  if (!query) return { task: { ...section, entries: [] } };

  const search = { query, limit: TASK_MEMORIES, sources: ["memories" as const] };
  const { ranked, explanation } = await rank(context, search, reach, tracer);
  const longTerm = ranked.filter((one) => one.source === "memory" && one.memory.layer === "long_term");
  const best = tracer.sift(longTerm, (_, kept) => kept.length === TASK_MEMORIES && "outranked");
  return {
    task: { ...section, entries: best.map((item) => ({ item, lines: promptLines(item) })) },
    explanation,
  };
}
