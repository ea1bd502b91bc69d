import { clipToTokens } from "@memwarden/language/text/tokens";
import type { MemoryRecord } from "../memories/record";
import { isoDay } from "../time";
import type { Upheaval } from "./spread-doubt";

/** A warning stands under every suspect that is served, so it quotes little. */
const QUOTED_TOKENS = 30;

export const VAGUE_WARNING =
  "Something that this was derived from has changed. Check it before you rely on it.";

export const QUARANTINE_WARNING =
  "This was derived from a memory that a lead has withdrawn as wrong. Check it before you rely on it.";

function quoted({ version }: MemoryRecord): string {
  return `"${clipToTokens(version.text.replace(/[.。]$/, ""), QUOTED_TOKENS)}"`;
}

export function warningAbout({ cause, memory, successor, change }: Upheaval): string {
  // Nothing quarantined is served, not even in a warning.
  if (memory.status === "quarantined" && !successor) return QUARANTINE_WARNING;
  if (!successor)
    return `May be out of date: it rests on ${quoted(memory)}, which ${cause === "expired" ? "has expired" : "was withdrawn"}.`;
  const { from } = change ?? {};
  const was =
    from && !successor.version.text.includes(from) ? ` (before: ${clipToTokens(from, QUOTED_TOKENS)})` : "";
  return `May be out of date since ${isoDay(successor.validFrom)}: ${quoted(successor)}${was}.`;
}
