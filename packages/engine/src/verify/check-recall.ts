import { isSameStatement } from "@memwarden/language/text/compare";
import { memoriesForAgent } from "../access/visibility";
import type { AgentContext } from "../context";
import { withStatus } from "../memories/record";
import type { Reach } from "../recall/range";
import { recallInput } from "../recall/request";
import { serveRecall } from "../recall/serve-recall";
import { type Answer, failed, passed } from "./answer";
import { counted, MEMORIES_OF } from "./topics";
import { nothingThere, whatWaits, whyNoMemory } from "./why-none";

/** Asks for the oldest, the middle and the newest memory in their own words, or else asks the caller's question. */
export async function checkRecall(context: AgentContext, reach: Reach, query?: string): Promise<Answer> {
  const { total, samples } = await sampleMemories(context, reach);
  const waiting = await whatWaits(context, "recall", reach);
  if (total === 0) {
    const cause = waiting ?? (await whyNoMemory(context, "recall", reach));
    return cause ? failed(cause, []) : nothingThere(context, "recall", reach, []);
  }

  const traceIds: string[] = [];
  const missed: string[] = [];
  for (const words of query ? [query] : samples) {
    const { traceId, texts } = await recallLongTerm(context, reach, words);
    traceIds.push(traceId);
    // Of two stores' copies of one statement, recall serves either.
    if (!texts.some((text) => query || text === words || isSameStatement(text, words))) missed.push(traceId);
  }
  const tally = query
    ? `Recall ${missed.length > 0 ? "served no long-term memory for" : "answered"} your question.`
    : `Recall was asked for ${samples.length}, and found ${samples.length - missed.length}.`;
  const message = `${counted(total, "recall", ["is", "are"])} in reach. ${tally}${waiting ? ` Besides, ${waiting.message}` : ""}`;
  // One memory may be made of words too common to search for.
  if (missed.length * 2 <= traceIds.length) return passed(message, traceIds);

  const remedy = query
    ? "Its trace shows the near misses, and why each was dropped. Ask in the memory's words, or write what is missing."
    : "Its trace shows what was searched. Editing a memory indexes it again.";
  return failed({ code: "not_found", message, remedy, link: `/traces/${missed[0]}` }, traceIds);
}

async function sampleMemories(
  { db, actor, now }: AgentContext,
  { stores, scope }: Reach,
): Promise<{ total: number; samples: string[] }> {
  const inService = { ...withStatus("active", now()), heldById: null };
  const where = { AND: [memoriesForAgent(actor, stores, scope), MEMORIES_OF.recall, inService] };
  const total = await db.memory.count({ where });
  const samples: string[] = [];
  for (const skip of new Set(total > 0 ? [0, Math.floor(total / 2), total - 1] : [])) {
    const select = { version: { select: { text: true } } };
    const memory = await db.memory.findFirst({ where, select, orderBy: { id: "asc" }, skip });
    if (memory) samples.push(memory.version.text);
  }
  return { total, samples };
}

async function recallLongTerm(
  context: AgentContext,
  { scope }: Reach,
  query: string,
): Promise<{ traceId: string; texts: string[] }> {
  const input = recallInput.parse({
    query,
    project: scope.project ?? undefined,
    subject: scope.subject ?? undefined,
  });
  const { traceId, served } = await serveRecall(context, input, { door: "verify", tellsNotices: false });
  const texts = served.flatMap((one) =>
    one.source === "memory" && one.memory.layer === "long_term" && one.memory.status === "active"
      ? one.text
      : [],
  );
  return { traceId, texts };
}
