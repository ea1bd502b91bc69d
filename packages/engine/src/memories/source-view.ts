import type { MemoryVersion, Turn } from "@memwarden/db";
import { ofVisibleAgents } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { sessionTitle } from "../sessions/session-title";
import { stateOf } from "../sessions/state";

const SOURCE_TURNS = 4;

export interface SourceView {
  sessionId: string;
  name: string;
  goal: string | null;
  title: string;
  /** The last turns before the write, or those that a dream cites. */
  turns: Turn[];
}

/** The session in which a version was written, if there was one and the person may see it. */
export async function loadSource(context: PersonContext, version: MemoryVersion): Promise<SourceView | null> {
  if (!version.sessionId) return null;
  const dreamt =
    version.changesetId &&
    (await context.db.change.findFirst({ where: { memoryId: version.memoryId, versionId: version.id } }));
  const session = await context.db.session.findFirst({
    where: { ...ofVisibleAgents(context.actor), id: version.sessionId },
    include: {
      agent: { select: { ownerId: true } },
      turns: {
        where: dreamt ? { id: { in: dreamt.turnIds } } : { at: { lte: version.createdAt } },
        orderBy: { position: "desc" },
        take: SOURCE_TURNS,
      },
    },
  });
  if (!session) return null;
  await notePrivateReading(context, [{ type: "session", id: session.id, ownerId: session.agent.ownerId }]);
  const { id, name, turns } = session;
  const goal = stateOf(session).goal ?? null;
  return { sessionId: id, name, goal, title: sessionTitle(session), turns: turns.toReversed() };
}
