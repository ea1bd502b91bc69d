import { spellingIn } from "@memwarden/language/text/spelling";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";
import type { Explanation, NearMiss } from "./record-trace";
import { traceItemSchema, traceSummarySchema, traceView, withItems } from "./trace-view";
import { withTexts } from "./with-texts";

export const traceSchema = traceSummarySchema.extend({
  context: z.string().nullable().describe("The text that was going to consume the answer"),
  isPruned: z.boolean().describe("It is past the retention period, so only what was served is left"),
  request: z.record(z.string(), z.unknown()),
  items: z.array(traceItemSchema),
  dropped: z.array(traceItemSchema.extend({ reason: z.string() })),
  stages: z.array(z.object({ name: z.string(), kept: z.number(), ms: z.number() })),
  terms: z.array(z.object({ term: z.string(), entries: z.number(), weight: z.number() })),
  searched: z.number().describe("How many entries the agent could have found"),
  model: z.string().nullable().describe("The model that compared meanings; null when keywords served alone"),
  dates: z
    .array(z.object({ words: z.string(), first: z.string(), last: z.string() }))
    .describe("The days that the query was taken to name"),
});

export async function getTrace(context: Context, { id }: ById): Promise<z.infer<typeof traceSchema>> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const trace = found(
    await db.trace.findFirst({ where: { ...ofVisibleAgents(actor), id }, include: withItems }),
    "trace",
  );
  await notePrivateReading(context, [privateToAgent(trace.agent)]);

  const misses = trace.dropped as unknown as NearMiss[];
  const dropped = (await withTexts(context, misses)).map((item, index) => ({
    ...item,
    reason: misses[index]?.reason ?? "",
  }));

  const view = await traceView(db, trace);
  const { stages, terms, searched, model = null, dates = [] } = trace.stages as unknown as Explanation;
  const spell = spellingIn(trace.query);
  const spelled = <Item extends { matched: string[] }>(item: Item): Item => ({
    ...item,
    matched: item.matched.map(spell),
  });
  return {
    ...view,
    items: view.items.map(spelled),
    stages,
    terms: terms.map((one) => ({ ...one, term: spell(one.term) })),
    searched,
    model,
    dates,
    context: trace.context,
    isPruned: trace.isPruned,
    request: trace.request as Record<string, unknown>,
    dropped: dropped.map(spelled),
  };
}
