import { clipToTokens } from "@memwarden/language/text/tokens";
import type { MemoryRecord } from "../memories/record";
import { isoDay } from "../time";

export const SHOWN_TOKENS = 200;

/** Memories as a model is shown them. It answers with their numbers, so it can name no others. */
export function numbered(memories: MemoryRecord[]): object[] {
  return memories.map(({ kind, version }, number) => ({
    number,
    kind,
    date: isoDay(version.observedAt),
    text: clipToTokens(version.text, SHOWN_TOKENS),
  }));
}
