import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { type Page, pageFields, pageWindow, searchField, wordFilters } from "../paging";
import { DOORS } from "../vocabulary";
import { type TraceSummary, traceSummary, withAgent } from "./trace-view";

export const browseTracesInput = z.object({
  ...pageFields,
  sort: z.enum(["createdAt", "served", "tokens", "durationMs"]).default("createdAt"),
  search: searchField,
  agentId: id.optional(),
  memoryId: id.optional(),
  door: z.enum(DOORS).optional(),
  result: z.enum(["served", "nothing"]).optional(),
});

export async function browseTraces(
  context: Context,
  input: z.infer<typeof browseTracesInput>,
): Promise<Page<TraceSummary>> {
  requirePerson(context, "read");
  const { agentId, memoryId, door, result } = input;
  const where: Prisma.TraceWhereInput = {
    ...ofVisibleAgents(context.actor),
    agentId,
    door,
    ...(memoryId && { items: { some: { memoryId, readerId: { not: null } } } }),
    ...(result && { served: result === "nothing" ? 0 : { gt: 0 } }),
    AND: wordFilters(input.search).map((word) => ({ OR: [{ query: word }, { context: word }] })),
  };
  const traces = await context.db.trace.findMany({
    where,
    include: withAgent,
    orderBy: [{ [input.sort]: input.order }, { id: input.order }],
    ...pageWindow(input),
  });
  await notePrivateReading(
    context,
    traces.map((trace) => privateToAgent(trace.agent)),
  );
  return { items: traces.map(traceSummary), total: await context.db.trace.count({ where }) };
}
