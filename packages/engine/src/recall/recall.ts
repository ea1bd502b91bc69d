import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { AgentContext, Context } from "../context";
import { promptLines } from "./candidate";
import { itemOf, recalledItem } from "./recalled-item";
import type { RecallInput } from "./request";
import { serveRecall } from "./serve-recall";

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
