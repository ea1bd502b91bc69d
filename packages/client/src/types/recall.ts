import type { Scope, Time } from "./common";

export type Source = "memories" | "turns" | "logs" | "documents";

interface Reading extends Scope {
  sessionId?: string;
  /** The budget for the answer's `text`. */
  maxTokens?: number;
  /** Repository-relative paths in play, for rules with globs. */
  files?: string[];
  /** Whose calendar dates follow; UTC by default. */
  timeZone?: string;
}

export interface RecallInput extends Reading {
  query: string;
  limit?: number;
  sources?: Source[];
  /** Limits the source `documents` to these domains. */
  domains?: string[];
  kinds?: string[];
  stores?: string[];
  entity?: string;
  minConfidence?: number;
  /** Leaves out what scores less. */
  minScore?: number;
  /** Memory or version ids already in the model's context. They keep their rank, and are not served. */
  exclude?: string[];
  /** The text that will consume the answer; kept in the trace. */
  context?: string;
  /** The moment from which the query's "yesterday" or "last week" counts; the present by default. */
  now?: Time;
  /** Serve what held at this time, instead of what holds now. */
  asOf?: Time;
}

/** Where a passage of a document is from. */
export interface Citation {
  documentId: string;
  domain: string;
  file: string;
  /** The headings above it, joined by ` › `. */
  section: string;
  page?: number;
}

export interface RecalledItem extends Partial<Citation> {
  id: string;
  versionId?: string;
  text: string;
  score: number;
  flags: string[];
  /** For a suspect, what changed. */
  warning?: string;
  source: string;
  date: string;
  ref?: string;
  kind?: string;
  author?: string;
  confidence?: number;
  why?: string;
  howToApply?: string;
}

export interface RecallResult {
  traceId: string;
  /** Ready for a prompt; empty when nothing is relevant. */
  text: string;
  items: RecalledItem[];
}

export interface BriefInput extends Reading {
  /** What the agent is about to do. */
  task?: string;
}

export interface Brief {
  traceId: string;
  text: string;
  items: { id: string; versionId?: string; section: string }[];
}

export interface TraceItem {
  id: string;
  source: string;
  text: string;
  score: number;
  /** By signal, such as `keyword`, `meaning` or `strength`. They add up to the score. */
  parts: Record<string, number>;
  matched: string[];
  flags: string[];
  versionId: string | null;
  sessionId: string | null;
  section: string | null;
  citation?: Citation & { versionId: string };
}

export interface TraceSummary {
  id: string;
  door: string;
  query: string;
  agentId: string;
  agentName: string;
  tool: string | null;
  trigger: string;
  sessionId: string | null;
  project: string | null;
  subject: string | null;
  served: number;
  tokens: number;
  durationMs: number;
  createdAt: string;
}

export interface Trace extends TraceSummary {
  context: string | null;
  /** It is past the retention period, so only what was served is left. */
  isPruned: boolean;
  request: Record<string, unknown>;
  items: TraceItem[];
  dropped: (TraceItem & { reason: string })[];
  stages: { name: string; kept: number; ms: number }[];
  terms: { term: string; entries: number; weight: number }[];
  searched: number;
  /** The model that compared meanings; null when keywords served alone. */
  model: string | null;
  /** The days that the query was taken to name. */
  dates: { words: string; first: string; last: string }[];
}
