import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgentsSql } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { AGENT_NAME, allOf, alphabetical, equalTo, pageOfTable } from "../page-sql";
import { inOrder, type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type SessionView, sessionRecord, sessionView } from "./session-view";

const STATUS_FILTERS = {
  open: Prisma.sql`"endedAt" IS NULL`,
  ended: Prisma.sql`"endedAt" IS NOT NULL`,
  failing: Prisma.sql`"rewriteError" IS NOT NULL`,
};
const GOAL = Prisma.sql`state->>'goal'`;
const PLACES = {
  goal: alphabetical(
    Prisma.sql`coalesce(nullif(${GOAL}, ''), nullif(regexp_replace(summary, '^(Goal: |目标：)', ''), ''), name)`,
  ),
  scope: alphabetical(Prisma.sql`concat_ws(' ', project, subject)`),
  agent: alphabetical(AGENT_NAME),
  tool: alphabetical("tool"),
  status: Prisma.sql`ARRAY[${STATUS_FILTERS.failing}, ${STATUS_FILTERS.open}, "handedOverAt" IS NOT NULL]`,
};

export const browseSessionsInput = z.object({
  ...tableFields(TABLES.sessions),
  agentId: id.optional(),
  status: z.enum(["open", "ended", "failing"]).optional(),
});

export async function browseSessions(
  context: Context,
  input: z.infer<typeof browseSessionsInput>,
): Promise<Page<SessionView>> {
  requirePerson(context, "read");
  const { agentId, status } = input;
  const where = allOf(
    ofVisibleAgentsSql(context.actor),
    equalTo({ agentId }),
    status && STATUS_FILTERS[status],
  );
  const { items, total } = await pageOfTable(
    context.db,
    { from: "session", where, places: PLACES, searched: ["name", "project", "subject", "summary", GOAL] },
    input,
  );
  const sessions = await context.db.session.findMany({
    where: { id: { in: items } },
    include: sessionRecord,
  });
  await notePrivateReading(
    context,
    sessions.map((session) => privateToAgent(session.agent)),
  );
  return { items: inOrder(sessions, items).map(sessionView), total };
}
