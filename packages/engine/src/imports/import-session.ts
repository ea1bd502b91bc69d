import { agentActor } from "../agents/agent-actor";
import type { Context } from "../context";
import { SUMMARY_TOKENS } from "../distill/rewrite-summaries";
import { summarise } from "../distill/wording/summary";
import { subjectErasedAt, withoutErased } from "../erasure/guard";
import { openSession, scopeWithin } from "../sessions/open-session";
import { storeTurns } from "../sessions/store-turns";
import { earliest, latest } from "../time";
import { type Destination, NO_AGENT } from "./destination";
import { ERASED_FATE, type Fate, REPEATED, refusalFor } from "./entry";
import { agentsThatErased } from "./erased-at-origin";
import type { SessionInput } from "./input";

/** Adds a past session's turns to the agent's own. No memory is drawn from them until a dream reads them. */
export async function importSession(
  context: Context,
  { name, formerId, turns: given, ...named }: SessionInput,
  { agent, format, ...destination }: Destination & { format: string },
): Promise<Fate> {
  const { db, now } = context;
  const scope = {
    project: named.project ?? destination.project,
    subject: named.subject ?? destination.subject,
  };
  // Before any other refusal, whose entry would keep the name of its file.
  if (await subjectErasedAt(context, { ...scope, agentId: agent?.id })) return ERASED_FATE;
  let incoming = given;
  for (const agentId of await agentsThatErased(context, formerId)) {
    const place = { agentId, subject: named.subject ?? null };
    if (await subjectErasedAt(context, place)) return ERASED_FATE;
    incoming = await withoutErased(context, place, incoming);
  }
  if (!agent) return { outcome: "refused", reasons: [NO_AGENT] };
  const before = await db.session.findUnique({ where: { agentId_name: { agentId: agent.id, name } } });
  try {
    if (before) scopeWithin(before, scope);
  } catch (error) {
    return refusalFor(error);
  }

  const session = await openSession({ ...context, actor: agentActor(agent) }, name, scope);
  // Our own export gives a turn that had no ref its id for one.
  const where = { sessionId: session.id, id: { in: incoming.map((turn) => turn.ref) } };
  const own = new Set(
    (before ? await db.turn.findMany({ where, select: { id: true } }) : []).map(({ id }) => id),
  );
  const turns = await storeTurns(
    context,
    session,
    incoming.filter((turn) => !own.has(turn.ref)),
  );
  const times = turns.map((turn) => earliest(turn.at, now()));
  const last = [...times, before?.lastActiveAt ?? new Date(0)].reduce((one, other) => latest(one, other));
  if (turns.length === 0 && !before) {
    await db.session.delete({ where: { id: session.id } });
    return { outcome: "refused", reasons: [{ code: "empty", message: "Its turns hold no text." }] };
  }
  // It keeps its own times, or it would pass for the agent's latest work.
  await db.session.update({
    where: { id: session.id },
    data: {
      tool: session.tool ?? format,
      summary: summarise(session.summary ?? "", turns, SUMMARY_TOKENS) || null,
      createdAt: times.reduce((one, other) => earliest(one, other), session.createdAt),
      lastActiveAt: last,
      endedAt: before && !before.endedAt ? null : last,
      handedOverAt: before?.handedOverAt,
    },
  });
  if (turns.length === 0) return REPEATED;
  return { outcome: "stored", reasons: [], targetId: session.id, addedIds: turns.map((turn) => turn.id) };
}
