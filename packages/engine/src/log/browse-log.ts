import type { LogEntry } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { type Page, pageFields, pageWindow, searchField, wordFilters } from "../paging";

export const browseLogInput = z.object({ ...pageFields, search: searchField, agentId: id.optional() });

export async function browseLog(
  context: Context,
  input: z.infer<typeof browseLogInput>,
): Promise<Page<LogEntry & { agent: { id: string; name: string } }>> {
  requirePerson(context, "read");
  const where = {
    agent: visibleAgents(context.actor),
    agentId: input.agentId,
    AND: wordFilters(input.search).map((word) => ({ text: word })),
  };
  const items = await context.db.logEntry.findMany({
    where,
    include: { agent: { select: { id: true, name: true, ownerId: true } } },
    orderBy: [{ at: input.order }, { id: input.order }],
    ...pageWindow(input),
  });
  await notePrivateReading(
    context,
    items.map((entry) => privateToAgent(entry.agent)),
  );
  return { items, total: await context.db.logEntry.count({ where }) };
}
