import { Prisma, type Session, type Turn } from "@memwarden/db";
import { type Scope, servedIn } from "../access/scope";
import type { Context } from "../context";
import { type SessionState, stateOf } from "../sessions/state";
import { addDays } from "../time";
import { advanceState, continuesTask } from "./wording/progress";

const RESUMABLE_DAYS = 14;
/** A session that only said hello hides nothing: this many are looked at. */
const RECENT_SESSIONS = 3;

export interface Progress {
  session: Session;
  state: SessionState;
}

export function unflushedTurns({ db }: Context, { id, flushedTurns }: Session): Promise<Turn[]> {
  return db.turn.findMany({
    where: { sessionId: id, position: { gte: flushedTurns } },
    orderBy: { position: "asc" },
  });
}

/**
 * A session's state with its unflushed turns folded in, so that work survives a tool that died without flushing.
 * One that opens with "carry on" starts from the state of the session before it.
 */
export async function currentState(
  context: Context,
  session: Session,
  { inherits = true } = {},
): Promise<{ state: SessionState; turns: Turn[]; resumedFromId: string | null }> {
  const turns = await unflushedTurns(context, session);
  const opening = inherits && !stateOf(session).goal && turns.find((turn) => turn.role === "user");
  const previous = opening && (await latestProgress(context, session, { before: session }));
  const resumed = opening && previous && continuesTask(opening.text, previous.state) ? previous : undefined;
  const state = advanceState({ ...resumed?.state, ...stateOf(session) }, turns);
  return { state, turns, resumedFromId: resumed?.session.id ?? session.resumedFromId };
}

/** The agent's latest work in a scope, unless it ended with its next actions emptied. */
export async function latestProgress(
  context: Context,
  scope: Scope,
  { before }: { before?: Session } = {},
): Promise<Progress | undefined> {
  const sessions = await context.db.session.findMany({
    where: {
      agentId: context.actor.id,
      ...servedIn(scope),
      OR: [{ state: { not: Prisma.DbNull } }, { summary: { not: null } }],
      handedOverAt: null,
      lastActiveAt: { gt: addDays(context.now(), -RESUMABLE_DAYS) },
      ...(before && { id: { lt: before.id } }),
    },
    orderBy: [{ lastActiveAt: "desc" }, { id: "desc" }],
    take: RECENT_SESSIONS,
  });
  for (const session of sessions) {
    const { state } = await currentState(context, session, { inherits: !before });
    if (!hasProgress(state)) continue;
    return session.endedAt && stateOf(session).next_actions?.length === 0 ? undefined : { session, state };
  }
}

export function hasProgress(state: SessionState): boolean {
  return Object.values(state).some((field) => field.length > 0);
}
