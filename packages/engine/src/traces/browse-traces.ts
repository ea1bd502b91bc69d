import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgentsSql } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { RECALL_OR_BRIEF } from "../overview/activity";
import { createdOn, dayFields } from "../overview/days";
import { AGENT_NAME, allOf, alphabetical, equalTo, pageOfTable } from "../page-sql";
import { inOrder, type Page, tableFields } from "../paging";
import { DOOR_GROUPS, DOORS, TABLES } from "../vocabulary";
import { type TraceSummary, traceSummary, withAgent } from "./trace-view";

export const browseTracesInput = z.object({
  ...tableFields(TABLES.traces),
  ...dayFields,
  agentId: id.optional(),
  memoryId: id.optional(),
  door: z.enum([...DOORS, ...DOOR_GROUPS]).optional(),
  result: z.enum(["served", "nothing"]).optional(),
});

export async function browseTraces(
  context: Context,
  input: z.infer<typeof browseTracesInput>,
): Promise<Page<TraceSummary>> {
  requirePerson(context, "read");
  const { agentId, memoryId, door, result } = input;
  const where = allOf(
    ofVisibleAgentsSql(context.actor),
    equalTo({ agentId }),
    door === "recall_or_brief" ? RECALL_OR_BRIEF : equalTo({ door }),
    createdOn(input),
    memoryId &&
      Prisma.sql`id IN (SELECT "traceId" FROM trace_item WHERE "memoryId" = ${memoryId} AND "readerId" IS NOT NULL)`,
    result && (result === "nothing" ? Prisma.sql`served = 0` : Prisma.sql`served > 0`),
  );
  const { items, total } = await pageOfTable(
    context.db,
    {
      from: "trace",
      where,
      places: { query: alphabetical("query"), agentName: alphabetical(AGENT_NAME) },
      searched: ["query", "context"],
      isScanned: memoryId !== undefined,
    },
    input,
  );
  const traces = await context.db.trace.findMany({ where: { id: { in: items } }, include: withAgent });
  await notePrivateReading(
    context,
    traces.map((trace) => privateToAgent(trace.agent)),
  );
  return { items: inOrder(traces, items).map(traceSummary), total };
}
