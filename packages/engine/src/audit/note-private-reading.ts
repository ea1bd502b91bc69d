import type { PersonContext } from "../context";
import { auditRow, type TargetType } from "./record-event";

const QUIET_MS = 3_600_000;

export interface PrivateThing {
  type: TargetType;
  id: string;
  /** Null when the thing is shared. */
  ownerId: string | null;
}

/**
 * Logs a lead's reading of other people's private memory or sessions, where they can see it.
 * A page that refreshes itself would flood the log, so each thing is noted once an hour.
 */
export async function notePrivateReading(context: PersonContext, things: PrivateThing[]): Promise<void> {
  const { db, actor } = context;
  const others = things.filter((thing) => thing.ownerId !== null && thing.ownerId !== actor.id);
  if (others.length === 0) return;

  const noted = await db.auditEvent.findMany({
    where: {
      action: "private.read",
      actorId: actor.id,
      targetId: { in: others.map((thing) => thing.id) },
      createdAt: { gt: new Date(context.now().getTime() - QUIET_MS) },
    },
    select: { targetId: true },
  });
  const unnoted = new Map(others.map((thing) => [thing.id, thing]));
  for (const { targetId } of noted) unnoted.delete(targetId ?? "");

  await db.auditEvent.createMany({
    data: [...unnoted.values()].map(({ type, id, ownerId }) =>
      auditRow(context, { action: "private.read", target: { type, id }, concernsId: ownerId }),
    ),
  });
}

/** For reading a list of an agent's sessions or traces, which is noted against the agent. */
export function privateToAgent(agent: { id: string; ownerId: string }): PrivateThing {
  return { type: "agent", id: agent.id, ownerId: agent.ownerId };
}
