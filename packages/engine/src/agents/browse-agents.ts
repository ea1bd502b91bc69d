import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import type { Context } from "../context";
import { type Page, pageFields, pageWindow, searchField, wordFilters } from "../paging";
import { type AgentView, agentRecord, agentViews } from "./agent-view";

export const browseAgentsInput = z.object({
  ...pageFields,
  sort: z.enum(["createdAt", "name"]).default("createdAt"),
  search: searchField,
});

export async function browseAgents(
  context: Context,
  input: z.infer<typeof browseAgentsInput>,
): Promise<Page<AgentView>> {
  requirePerson(context, "read");
  const where: Prisma.AgentWhereInput = {
    ...visibleAgents(context.actor),
    AND: wordFilters(input.search).map((word) => ({ OR: [{ name: word }, { owner: { name: word } }] })),
  };
  const agents = await context.db.agent.findMany({
    where,
    include: agentRecord,
    orderBy: [{ [input.sort]: input.order }, { id: input.order }],
    ...pageWindow(input),
  });
  return { items: await agentViews(context, agents), total: await context.db.agent.count({ where }) };
}
