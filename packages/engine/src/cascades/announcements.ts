import { changeIn } from "@memwarden/language/updates/change";
import { reliesOn } from "@memwarden/language/updates/reliance";
import type { Change } from "@memwarden/language/updates/types";
import { HISTORY_KIND } from "../kinds/default-kinds";
import type { Ledger } from "../memories/ledger";
import { isHeld, isLive, type MemoryRecord } from "../memories/record";
import { doubt, type Upheaval } from "./spread-doubt";

/**
 * "We moved from A to B" puts what mentions A in doubt, whether or not any memory said "we use A".
 * That holds too for an older memory that arrives after the news.
 */
export function noteAnnouncements(ledger: Ledger, newcomer: MemoryRecord, neighbours: MemoryRecord[]): void {
  const now = ledger.context.now();
  if (!isLive(newcomer, now)) return;
  const own = announcementOf(newcomer, now);
  if (own) ledger.upheavals.push(own);
  if (newcomer.kind === HISTORY_KIND) return;

  for (const other of neighbours) {
    const isLaterNews = other.storeId === newcomer.storeId && other.lastObservedAt > newcomer.lastObservedAt;
    const news = isLaterNews && !newcomer.approvedAt && announcementOf(other, now);
    if (news && reliesOn(newcomer.version.text, news.change))
      ledger.findings.push(doubt(newcomer, news, { via: "mention" }, [other.storeId]));
  }
}

function announcementOf(memory: MemoryRecord, now: Date): (Upheaval & { change: Change }) | undefined {
  // A doubt that the gate raised about the news itself is reason enough not to act on it.
  const isBelieved = isLive(memory, now) && !isHeld(memory, now) && memory.flags.length === 0;
  const change = isBelieved && memory.kind !== HISTORY_KIND ? changeIn(memory.version.text) : undefined;
  return change && { cause: "announced", memory, successor: memory, change };
}
