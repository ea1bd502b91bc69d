import type { LogEntry, Turn } from "@memwarden/db";
import type { Passage } from "../documents/passage";
import type { MemoryRecord } from "../memories/record";
import { logLine, memoryLines, passageLines, turnLine } from "../prompt/lines";
import type { Traced } from "../traces/traced";
import type { Hit } from "./hit";

/** A hit with its record. */
type Match = Hit & Traced & { text: string };

export type MemoryCandidate = Match & { source: "memory"; memory: MemoryRecord };
export type Candidate =
  | MemoryCandidate
  | (Match & { source: "turn"; turn: Turn })
  | (Match & { source: "log"; entry: LogEntry })
  | (Match & { source: "document"; passage: Passage });

export function promptLines(candidate: Candidate): string {
  if (candidate.source === "log") return logLine(candidate.entry);
  if (candidate.source === "document") return passageLines(candidate.passage, candidate.flags);
  return candidate.source === "memory"
    ? memoryLines(candidate.memory, candidate.flags)
    : turnLine(candidate.turn);
}
