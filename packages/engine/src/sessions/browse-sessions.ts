import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading, privateToAgent } from "../audit/note-private-reading";
import type { Context } from "../context";
import { id } from "../fields";
import { type Page, pageFields, pageWindow, searchField, wordFilters } from "../paging";
import { type SessionView, sessionRecord, sessionView } from "./session-view";

const STATUS_FILTERS = {
  open: { endedAt: null },
  ended: { endedAt: { not: null } },
  failing: { rewriteError: { not: null } },
};

export const browseSessionsInput = z.object({
  ...pageFields,
  sort: z.enum(["lastActiveAt", "createdAt", "turnCount"]).default("lastActiveAt"),
  search: searchField,
  agentId: id.optional(),
  status: z.enum(["open", "ended", "failing"]).optional(),
});

export async function browseSessions(
  context: Context,
  input: z.infer<typeof browseSessionsInput>,
): Promise<Page<SessionView>> {
  requirePerson(context, "read");
  const where: Prisma.SessionWhereInput = {
    ...ofVisibleAgents(context.actor),
    agentId: input.agentId,
    ...(input.status && STATUS_FILTERS[input.status]),
    AND: wordFilters(input.search).map((word) => ({
      OR: [
        { name: word },
        { project: word },
        { subject: word },
        { summary: word },
        { state: { path: ["goal"], string_contains: word.contains, mode: word.mode } },
      ],
    })),
  };
  const sessions = await context.db.session.findMany({
    where,
    include: sessionRecord,
    orderBy: [{ [input.sort]: input.order }, { id: input.order }],
    ...pageWindow(input),
  });
  await notePrivateReading(
    context,
    sessions.map((session) => privateToAgent(session.agent)),
  );
  return { items: sessions.map(sessionView), total: await context.db.session.count({ where }) };
}
