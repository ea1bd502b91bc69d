import type { Days } from "@memwarden/language/dates/periods";
import type { MemoryRecord } from "../memories/record";
import type { ScoreParts } from "../traces/traced";

/** An id's prefix tells its table. */
const SOURCES = { mem: "memory", trn: "turn", log: "log", chk: "document" } as const;

export interface Place {
  sessionId: string;
  position: number;
  speaker: string | null;
  /** The beginning of its text. */
  opening: string;
  /** Whether a question comes near its end. */
  asks: boolean;
  /** In terms. */
  length: number;
}

/** What is known of an item before its record is loaded. There can be hundreds, so it is little. */
export interface Hit {
  id: string;
  source: (typeof SOURCES)[keyof typeof SOURCES];
  bm25: number;
  matched: string[];
  /** Its cosine with the query. Undefined while either has no vector. */
  similarity?: number;
  /** When it was said. Known of turns, and of the rest when the query names a date. */
  at?: Date;
  /** For a turn. */
  place?: Place;
  /** When the query names a date: the day on which it was said, and the days that it speaks of. */
  days?: { said: Days; named: Days[] };
  /** Only for the few that come close to being served. */
  memory?: MemoryRecord;
  score: number;
  parts: ScoreParts;
}

export function hitOf(id: string): Hit {
  const source = SOURCES[id.slice(0, 3) as keyof typeof SOURCES];
  return { id, source, bm25: 0, matched: [], score: 0, parts: {} };
}

export function byScore(first: Hit, second: Hit): number {
  return second.score - first.score;
}
