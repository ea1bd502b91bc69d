import type { LogEntry } from "@memwarden/db";
import type { AnyContext } from "../context";
import { newId } from "../ids";
import { scrub } from "../scrub";
import { indexItems } from "../search/index-items";
import { logIndexItems } from "../search/shelves";

/** Entries are only ever added, so a trace that points at one shows what was read. */
export async function storeLogEntry(
  { db, actor, now }: AnyContext,
  entry: Omit<LogEntry, "id" | "at">,
): Promise<string> {
  const stored = await db.logEntry.create({
    data: { ...entry, id: newId("log"), text: scrub(entry.text), at: now() },
  });
  await indexItems(db, actor.teamId, logIndexItems([stored]));
  return stored.id;
}
