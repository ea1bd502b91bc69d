import type { Context } from "../context";
import type { MemoryRecord } from "../memories/record";
import { isoDay } from "../time";
import { openSession } from "./open-session";
import { storeTurns } from "./store-turns";

/** Keeps writes that are not for the long term as notes. One that names no session goes to the day's notes. */
export async function keepInSessions(context: Context, drafts: MemoryRecord[]): Promise<void> {
  const { db, actor } = context;
  if (actor.type !== "agent") return;
  for (const draft of drafts) {
    const { sessionId, text } = draft.version;
    const dayName = ["notes", isoDay(context.now()), draft.project, draft.subject && `for ${draft.subject}`];
    const session = sessionId
      ? await db.session.findUniqueOrThrow({ where: { id: sessionId } })
      : await openSession({ ...context, actor }, dayName.filter(Boolean).join(" "), draft);
    await storeTurns(context, session, [{ role: "note", text, ref: "note" }]);
  }
}
