import type { Session, Turn } from "@memwarden/db";
import type { AnyContext } from "../context";
import { type SessionState, stateOf } from "../sessions/state";
import { advanceState } from "./wording/progress";

/** A session's state with its unflushed turns folded in, so that work survives a tool that died without flushing. */
export async function currentState(
  { db }: AnyContext,
  session: Session,
): Promise<{ state: SessionState; turns: Turn[] }> {
  const unflushed = { sessionId: session.id, position: { gte: session.flushedTurns } };
  const turns =
    session.flushedTurns < session.turnCount
      ? await db.turn.findMany({ where: unflushed, orderBy: { position: "asc" } })
      : [];
  return { state: advanceState(stateOf(session), turns), turns };
}

export function hasProgress(state: SessionState): boolean {
  return Object.values(state).some((field) => field.length > 0);
}
