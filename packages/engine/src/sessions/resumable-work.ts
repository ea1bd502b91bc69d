import { Prisma, type Session } from "@memwarden/db";
import { type Scope, servedIn } from "../access/scope";
import type { Context } from "../context";
import { currentState, hasProgress } from "../distill/current-state";
import { addDays } from "../time";
import { type SessionState, stateOf } from "./state";

const RESUMABLE = { days: 14, sessions: 5 };

export interface Progress {
  session: Session;
  state: SessionState;
}

/** The agent's recent work in a scope, the likeliest to be taken up first: a small job done in between hides nothing. */
export async function resumableWork(context: Context, scope: Scope, exceptId?: string): Promise<Progress[]> {
  const sessions = await context.db.session.findMany({
    where: {
      agentId: context.actor.id,
      id: { not: exceptId },
      ...servedIn(scope),
      OR: [{ state: { not: Prisma.DbNull } }, { summary: { not: null } }],
      handedOverAt: null,
      lastActiveAt: { gt: addDays(context.now(), -RESUMABLE.days) },
    },
    orderBy: [{ lastActiveAt: "desc" }, { id: "desc" }],
    take: RESUMABLE.sessions,
  });

  const work: Progress[] = [];
  for (const [index, session] of sessions.entries()) {
    const isTakenOver = sessions.slice(0, index).some((later) => later.resumedFromId === session.id);
    const isFinished = session.endedAt && stateOf(session).next_actions?.length === 0;
    if (isTakenOver || isFinished) continue;
    const { state } = await currentState(context, session);
    if (hasProgress(state)) work.push({ session, state });
  }
  return [...work.filter((one) => !seemsDone(one)), ...work.filter(seemsDone)];
}

function seemsDone({ session, state }: Progress): boolean {
  return Boolean(
    session.endedAt &&
      state.completed_steps?.length &&
      !state.next_actions?.length &&
      !state.failed_steps?.length,
  );
}
