import { brief, briefInput } from "../brief/brief";
import { writeBatchInput, writeMemories } from "../memories/write-memories";
import { recall } from "../recall/recall";
import { recallInput } from "../recall/request";
import { addTurns, addTurnsInput } from "../sessions/add-turns";
import { endSession, endSessionInput } from "../sessions/end-session";
import { saveState, saveStateInput } from "../sessions/save-state";
import { addDays } from "../time";
import { HOUR_MS, MINUTE_MS, momentIn, type Random } from "./calendar";
import { review } from "./lead-moments";
import type { Note, Scene, Step } from "./script";
import { type Moment, memoryIdOf, type Stage } from "./stage";

/** A session from its brief to its end, and the lead's review of its proposals some hours later. */
export function sceneMoments(scene: Scene, today: Date, random: Random): Moment[] {
  const { id, seat, task, project, subject, state, summary } = scene;
  const moments: Moment[] = [];
  let at = momentIn(scene.day, seat.opensAt, today, random());
  const next = (happen: Moment["happen"]): void => {
    moments.push({ at, happen });
    at += (0.3 + random()) * MINUTE_MS;
  };

  const opening = briefInput.parse({ sessionId: id, task, project, subject });
  next(async (stage) => brief(await stage.as(seat, "session_start"), opening));

  const notes: Note[] = [];
  let lastAsked = task;
  for (const run of runsOf(scene.steps)) {
    const turns = run.filter((step) => step.type === "turn");
    const batch = run.flatMap((step) => (step.type === "write" ? step.note : []));
    if (turns.length > 0) {
      at += turns.length * MINUTE_MS;
      const timed = turns.map((turn, index) => ({
        ...turn,
        at: new Date(at - (turns.length - index) * MINUTE_MS).toISOString(),
      }));
      lastAsked = turns.findLast((turn) => turn.role === "user")?.text ?? lastAsked;
      next(async (stage) =>
        addTurns(await stage.as(seat, "hook"), addTurnsInput.parse({ id, turns: timed })),
      );
    }
    if (batch.length > 0) next((stage) => writeNotes(stage, scene, batch));
    notes.push(...batch);
    for (const { query } of run.filter((step) => step.type === "recall")) {
      const input = recallInput.parse({ query, sessionId: id, context: lastAsked, limit: 5 });
      next(async (stage) => recall(await stage.as(seat, "user_message"), input));
    }
  }

  if (state)
    next(async (stage) => saveState(await stage.as(seat, "hook"), saveStateInput.parse({ id, state })));
  if (summary) {
    next(async (stage) =>
      endSession(await stage.as(seat, "session_end"), endSessionInput.parse({ id, summary })),
    );
  }
  at += (1 + 3 * random()) * HOUR_MS;
  for (const note of notes) next((stage) => review(stage, note));
  return moments;
}

/** Neighbouring steps of one type, which an agent would send in one call. */
function runsOf(steps: Step[]): Step[][] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last?.[0]?.type === step.type) last.push(step);
    else runs.push([step]);
  }
  return runs;
}

async function writeNotes(stage: Stage, { id, seat }: Scene, notes: Note[]): Promise<void> {
  const dated = (days: number | undefined): string | undefined =>
    days === undefined ? undefined : addDays(stage.today, days).toISOString();
  const items = notes.map((note) => {
    const sourceId = memoryIdOf(stage, note.derivedFrom);
    return {
      ...note,
      sessionId: id,
      model: seat.model,
      observedAt: dated(note.observedDaysAgo && -note.observedDaysAgo),
      expiresAt: dated(note.expiresInDays),
      dependsOn: sourceId ? [sourceId] : undefined,
    };
  });
  const results = await writeMemories(await stage.as(seat, "tool_result"), writeBatchInput.parse({ items }));
  for (const [index, note] of notes.entries()) {
    const result = results.items[index];
    if (result?.outcome === "stored" || result?.outcome === "pending") stage.written.set(note, result);
  }
}
