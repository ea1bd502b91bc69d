import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type AnyContext, type Context, transact } from "../context";
import { unindexItems } from "../search/index-items";
import { addDays } from "../time";
import { inBatches } from "./in-batches";

const TURNS_AT_ONCE = 200;

export const retentionInput = z.object({ days: z.int().min(1).max(36_500) });

export async function setRetention(
  context: Context,
  { days }: z.infer<typeof retentionInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    await context.db.team.update({ where: { id: context.actor.teamId }, data: { turnDays: days } });
    await recordEvent(context, { action: "team.retention_set", detail: { days } });
  });
}

/** Deletes old turns. Their sessions keep the summary and the state, and traces keep the fact that they were served. */
export async function applyRetention(context: AnyContext): Promise<number> {
  const { teamId } = context.actor;
  const { turnDays } = await context.db.team.findUniqueOrThrow({ where: { id: teamId } });
  const old = { session: { teamId }, createdAt: { lt: addDays(context.now(), -turnDays) } };
  await context.db.sighting.deleteMany({ where: old });
  const deleteSome = (): Promise<number> =>
    transact(context, async ({ db }) => {
      const turns = await db.turn.findMany({ where: old, select: { id: true }, take: TURNS_AT_ONCE });
      const ids = turns.map((turn) => turn.id);
      await unindexItems(db, ids);
      await db.turn.deleteMany({ where: { id: { in: ids } } });
      return ids.length;
    });
  return inBatches(deleteSome, TURNS_AT_ONCE);
}
