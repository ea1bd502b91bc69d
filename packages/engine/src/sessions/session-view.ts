import type { Prisma } from "@memwarden/db";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { found } from "../errors";
import { sessionTitle } from "./session-title";
import { type SessionState, stateOf } from "./state";

export const sessionRecord = {
  agent: { select: { id: true, name: true, ownerId: true } },
} satisfies Prisma.SessionInclude;
type SessionRecord = Prisma.SessionGetPayload<{ include: typeof sessionRecord }>;

export type SessionView = Omit<SessionRecord, "state" | "logged" | "rewrittenSummary"> & {
  state: SessionState;
  title: string;
};

export function sessionView({ logged, rewrittenSummary, ...session }: SessionRecord): SessionView {
  return { ...session, state: stateOf(session), title: sessionTitle(session) };
}

export async function findVisibleSession(context: PersonContext, id: string): Promise<SessionView> {
  const where = { ...ofVisibleAgents(context.actor), id };
  const session = found(await context.db.session.findFirst({ where, include: sessionRecord }), "session");
  await notePrivateReading(context, [{ type: "session", id, ownerId: session.agent.ownerId }]);
  return sessionView(session);
}
