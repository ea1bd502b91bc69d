import type { Agent, Session } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents } from "../access/visibility";
import { agentActor, findVisibleAgent } from "../agents/agent-actor";
import { recordEvent } from "../audit/record-event";
import { type Context, type PersonContext, transact } from "../context";
import { currentState } from "../distill/current-state";
import { EngineError, found } from "../errors";
import { id } from "../fields";
import { openSession } from "./open-session";
import { storeTurns } from "./store-turns";

export const handOverInput = z.object({
  id: id.describe("The id that its agent chose, or the `ses_…` id from the dashboard"),
  agentId: id.describe("The agent that takes it over"),
});

export const handOverResult = z.object({
  id: z.string(),
  name: z.string().describe("The session's id for its new agent"),
});

/**
 * Gives another agent the session's scope, state, summary and turns, to resume in its next brief.
 * The original ends and stays where it is, since its traces and memories point at it.
 */
export async function handOver(
  context: Context,
  input: z.infer<typeof handOverInput>,
): Promise<z.infer<typeof handOverResult>> {
  requirePerson(context, "write");
  return transact(context, async (context) => {
    const { db, actor } = context;
    const { agent: giver, ...original } = await findSession(context, input);
    const taker = await findVisibleAgent(context, input.agentId);
    // Between two people's agents it shares private work, which takes an approver.
    if (giver.ownerId !== actor.id || taker.ownerId !== actor.id) requirePerson(context, "approve");
    if (taker.frozenAt)
      throw new EngineError("CONFLICT", "That agent is frozen. Unfreeze it, or choose another.");
    const handing = { handedOverAt: context.now(), endedAt: original.endedAt ?? context.now() };
    const { count } = await db.session.updateMany({
      where: { id: original.id, handedOverAt: null },
      data: handing,
    });
    if (count === 0)
      throw new EngineError(
        "CONFLICT",
        "This session was already handed over. Hand over its successor instead.",
      );

    const { state } = await currentState({ ...context, actor: agentActor(giver) }, original);
    const asTaker = { ...context, actor: agentActor(taker) };
    const session = await openSession(asTaker, await freeName(context, taker.id, original.name), original);
    const turns = await db.turn.findMany({ where: { sessionId: original.id }, orderBy: { position: "asc" } });
    const copies = await storeTurns(
      asTaker,
      session,
      turns.map(({ speaker, ref, ...turn }) => ({
        role: turn.role,
        text: turn.text,
        at: turn.at,
        speaker: speaker ?? undefined,
        ref: ref ?? undefined,
      })),
    );
    const { summary, logged } = original;
    const caughtUp = {
      flushedTurns: copies.length,
      rewrittenTurns: copies.length,
      rewrittenSummary: summary,
    };
    await db.session.update({
      where: { id: session.id },
      data: { state, summary, logged, ...caughtUp, resumedFromId: original.id },
    });

    for (const [{ id: sessionId }, { ownerId }] of [
      [original, giver],
      [session, taker],
    ] as const) {
      const detail = { from: giver.name, to: taker.name };
      await recordEvent(context, {
        action: "session.handed_over",
        target: { type: "session", id: sessionId },
        sessionId,
        concernsId: ownerId,
        detail,
      });
    }
    return { id: session.id, name: session.name };
  });
}

async function findSession(
  { db, actor }: PersonContext,
  { id, agentId }: z.infer<typeof handOverInput>,
): Promise<Session & { agent: Agent }> {
  const [session, another] = await db.session.findMany({
    where: { ...ofVisibleAgents(actor), OR: [{ id }, { name: id, handedOverAt: null }] },
    include: { agent: true },
    take: 2,
  });
  if (another)
    throw new EngineError(
      "CONFLICT",
      "Several agents have a session of this id. Use its `ses_…` id from the dashboard.",
    );
  if (session?.agentId === agentId)
    throw new EngineError("CONFLICT", "That agent has this session already. Choose another.");
  return found(session, "session");
}

async function freeName({ db }: Context, agentId: string, wanted: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted.slice(0, 190)}-${copy}`;
    if (!(await db.session.findUnique({ where: { agentId_name: { agentId, name } }, select: { id: true } })))
      return name;
  }
}
