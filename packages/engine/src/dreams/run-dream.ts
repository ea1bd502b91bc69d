import { recordEvent } from "../audit/record-event";
import { type AnyContext, asCaretaker, type DreamSettings, transact, transactAlone } from "../context";
import { EngineError } from "../errors";
import { newId } from "../ids";
import { isStopping } from "../upkeep/as-job";
import { expireDue } from "../upkeep/expire";
import { dateMemories } from "./date-memories";
import { Dreaming, type Inheritance, LEASE_MS, type Progress } from "./dreaming";
import { mergeDuplicates } from "./merge-duplicates";
import { readSessions } from "./read-sessions";
import { reorganiseStores } from "./reorganise-stores";
import { secondLook } from "./second-look";
import { dreamSettings } from "./settings";
import { suggestPatterns } from "./suggest-patterns";

export const DREAM = "dream";

/** In this order, so that each works on what those before it left, and a second dream finds nothing to do. */
const STEPS = [readSessions, dateMemories, mergeDuplicates, reorganiseStores, secondLook, suggestPatterns];

/** Answers with the dream's id. A nightly one that had nothing to read or change leaves no record. */
export async function runDream(
  starter: AnyContext,
  { isNightly = false, ...asked }: Partial<Omit<DreamSettings, "hour">> & { isNightly?: boolean },
): Promise<string> {
  const { id, ...inheritance } = await begin(starter);
  const settings = dreamSettings(starter);
  const caretaker = asCaretaker(starter, starter.actor.teamId, DREAM);
  const budget = {
    maxSeconds: asked.maxSeconds ?? settings.maxSeconds,
    maxTokens: asked.maxTokens ?? settings.maxTokens,
  };
  const dreaming = new Dreaming({ ...caretaker, changesetId: id }, budget, inheritance);
  // If the database is away, the dream's own next step says so.
  const heartbeat = setInterval(() => dreaming.keepAlive(caretaker).catch(() => {}), LEASE_MS / 5).unref();
  try {
    await expireDue(caretaker);
    for (const [done, step] of STEPS.entries()) {
      if (!(await dreaming.goesOn())) break;
      await dreaming.reach({ done, total: STEPS.length });
      await step(dreaming);
    }
  } catch (error) {
    const message = isStopping(error)
      ? "The server was stopped part-way. The next dream takes up the rest."
      : "It failed part-way. The server's log has the cause.";
    dreaming.note({ code: "interrupted", message });
    throw error;
  } finally {
    clearInterval(heartbeat);
    await end(starter, dreaming, isNightly);
  }
  return id;
}

function begin(starter: AnyContext): Promise<Inheritance & { id: string }> {
  const { teamId, type, name } = starter.actor;
  return transactAlone(starter, `dream:${teamId}`, async ({ db, now }) => {
    const dreams = { teamId, type: DREAM };
    if (await db.changeset.findFirst({ where: { ...dreams, endedAt: null, leasedUntil: { gt: now() } } }))
      throw new EngineError("CONFLICT", "A dream is already running for this team. Wait until it ends.");

    const whole = await db.changeset.findFirst({
      where: { ...dreams, endedAt: { not: null }, detail: { path: ["problems"], equals: [] } },
      orderBy: { createdAt: "desc" },
    });
    const last = await db.changeset.findFirst({ where: dreams, orderBy: { id: "desc" } });
    const id = newId("drm");
    await db.changeset.create({
      data: {
        ...dreams,
        id,
        startedBy: type === "system" ? null : name,
        detail: { sessions: 0, tokens: 0, problems: [] },
        createdAt: now(),
        leasedUntil: new Date(now().getTime() + LEASE_MS),
      },
    });
    const compared = (last?.detail as Progress | undefined)?.compared;
    return { id, since: whole?.createdAt ?? new Date(0), compared };
  });
}

function end(starter: AnyContext, { context, progress }: Dreaming, isNightly: boolean): Promise<void> {
  const id = context.changesetId;
  return transact(starter, async (starter) => {
    const { db, now } = starter;
    const changes = await db.change.count({ where: { changesetId: id } });
    if (isNightly && changes + progress.sessions + progress.problems.length === 0) {
      await db.changeset.delete({ where: { id } });
      return;
    }
    await db.changeset.update({
      where: { id },
      data: { detail: progress, endedAt: now(), leasedUntil: null },
    });
    const detail = { sessions: progress.sessions, changes };
    await recordEvent(starter, { action: "dream.run", target: { type: "dream", id }, detail });
  });
}
