import { flagsOf, type MemoryRecord } from "../memories/record";
import type { DropReason } from "../vocabulary";

/** By the name of the signal that gave each. */
export type ScoreParts = Record<string, number>;

/** Something that a read served or considered. */
export interface Traced {
  id: string;
  source: "memory" | "turn" | "log" | "session" | "document";
  versionId?: string;
  /** For a chunk, the version that it is cited from. */
  documentVersionId?: string;
  flags: string[];
  score?: number;
  parts?: ScoreParts;
  matched?: string[];
  section?: string;
  /** Whether being served counts as a use. Merely being listed does not. */
  renews?: boolean;
}

export interface Dropped extends Traced {
  reason: DropReason;
}

export function servedMemory(memory: MemoryRecord, now: Date): Traced {
  return { id: memory.id, source: "memory", versionId: memory.versionId, flags: flagsOf(memory, now) };
}

export function servedItem(source: "turn" | "log" | "session", { id }: { id: string }): Traced {
  return { id, source, flags: [] };
}
