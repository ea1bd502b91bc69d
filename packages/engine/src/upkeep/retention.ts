import type { Session } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type AnyContext, type Context, transact } from "../context";
import { currentState, hasProgress } from "../distill/current-state";
import { unindexItems } from "../search/index-items";
import { addDays } from "../time";
import { inBatches } from "./in-batches";

const TURNS_AT_ONCE = 200;

export const retentionInput = z.object({
  of: z.enum(["turns", "traces"]).default("turns"),
  days: z.int().min(1).max(36_500),
});

export async function setRetention(
  context: Context,
  { of, days }: z.infer<typeof retentionInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    await context.db.team.update({
      where: { id: context.actor.teamId },
      data: of === "turns" ? { turnDays: days } : { traceDays: days },
    });
    await recordEvent(context, {
      action: of === "turns" ? "team.retention_set" : "team.trace_retention_set",
      detail: { days },
    });
  });
}

/** The state of a session that was never flushed is worked out from its turns, so it is saved before they go. */
async function keepOneState(context: AnyContext, before: Date): Promise<number> {
  const [session] = await context.db.$queryRaw<Session[]>`
    SELECT * FROM session s WHERE "teamId" = ${context.actor.teamId} AND "createdAt" < ${before} AND "flushedTurns" < "turnCount"
      AND EXISTS (SELECT FROM turn WHERE "sessionId" = s.id AND position >= s."flushedTurns" AND "createdAt" < ${before})
    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
  if (!session) return 0;
  const { state } = await currentState(context, session);
  await context.db.session.update({
    where: { id: session.id },
    data: { ...(hasProgress(state) && { state }), flushedTurns: session.turnCount, unflushedTokens: 0 },
  });
  return 1;
}

/** Deletes old turns. Their sessions keep the summary and the state, and traces keep the fact that they were served. */
export async function applyRetention(context: AnyContext): Promise<number> {
  const { teamId } = context.actor;
  const { turnDays } = await context.db.team.findUniqueOrThrow({ where: { id: teamId } });
  const old = { session: { teamId }, createdAt: { lt: addDays(context.now(), -turnDays) } };
  await context.db.sighting.deleteMany({ where: old });
  await inBatches(context, () => transact(context, (context) => keepOneState(context, old.createdAt.lt)), 1);
  const deleteSome = (): Promise<number> =>
    transact(context, async ({ db }) => {
      const turns = await db.turn.findMany({ where: old, select: { id: true }, take: TURNS_AT_ONCE });
      const ids = turns.map((turn) => turn.id);
      await unindexItems(db, ids);
      await db.turn.deleteMany({ where: { id: { in: ids } } });
      return ids.length;
    });
  return inBatches(context, deleteSome, TURNS_AT_ONCE);
}
