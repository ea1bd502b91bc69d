import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import type { Context, PersonContext } from "../context";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type AgentRecord, type AgentView, agentRecord, agentViews } from "./agent-view";

export const browseAgentsInput = z.object(tableFields(TABLES.agents));
type Input = z.infer<typeof browseAgentsInput>;

export async function browseAgents(context: Context, input: Input): Promise<Page<AgentView>> {
  requirePerson(context, "read");
  const { items, total } = await pageOfAgents(context, input);
  return { items: await agentViews(context, items), total };
}

export async function pageOfAgents({ db, actor }: PersonContext, input: Input): Promise<Page<AgentRecord>> {
  return pageOfRows(
    await db.agent.findMany({ where: visibleAgents(actor), include: agentRecord, orderBy: { id: "asc" } }),
    {
      places: (agent) => ({ ...agent, owner: agent.owner.name }),
      searched: ({ name, owner, roles }) => [name, owner.name, ...roles],
    },
    input,
  );
}
