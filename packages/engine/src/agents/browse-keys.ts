import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import type { Context } from "../context";
import { found } from "../errors";
import { id } from "../fields";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type AgentView, agentRecord, agentViews } from "./agent-view";

export const browseKeysInput = z.object({ ...tableFields(TABLES.keys), id });

export async function browseKeys(
  context: Context,
  { id, ...input }: z.infer<typeof browseKeysInput>,
): Promise<Page<AgentView["keys"][number]>> {
  requirePerson(context, "read");
  const where = { ...visibleAgents(context.actor), id };
  const agent = found(await context.db.agent.findFirst({ where, include: agentRecord }), "agent");
  return pageOfRows(
    (await agentViews(context, [agent])).flatMap(({ keys }) => keys),
    {
      places: (key) => ({ ...key, refused: key.writes > 0 ? key.refused / key.writes : null }),
      searched: ({ tool, hint }) => [tool, hint],
    },
    input,
  );
}
