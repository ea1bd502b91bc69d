import type { ListQuery, Scope, Time } from "./common";
import type { WriteOutcome } from "./memories";

export type Role = "user" | "assistant" | "tool";

export interface TurnInput {
  role: Role;
  text: string;
  speaker?: string;
  at?: Time;
  /** Your own id for the turn. Sent again with the same text, it is stored once. */
  ref?: string;
}

export interface TurnsInput extends Scope {
  /** Where the conversation takes place, for dates such as "last week" in it. */
  timeZone?: string;
  turns: TurnInput[];
  model?: string;
  /** The model's window, in tokens. */
  contextWindow?: number;
}

export interface SessionState {
  goal?: string;
  current_hypothesis?: string;
  completed_steps?: string[];
  failed_steps?: { step: string; reason: string }[];
  evidence?: string[];
  confirmed_facts?: string[];
  rejected_hypotheses?: string[];
  missing_info?: string[];
  next_actions?: string[];
}

export interface StateInput extends Scope {
  state: SessionState;
  /** Replace only the fields sent. */
  merge?: boolean;
}

export interface ContextQuery extends Scope {
  maxTokens?: number;
}

export interface SessionContext {
  traceId: string;
  /** The summary, the state and the turns, ready for a prompt. */
  text: string;
  summary: string;
  /** Why the language model has not brought the summary up to date. */
  summaryError: string | null;
  state: SessionState;
  turns: { id: string; role: string; text: string; speaker: string | null; ref: string | null; at: string }[];
}

export interface EndInput {
  summary?: string;
}

export interface FlushInput extends Scope {
  /** The tool's own compaction summary. */
  summary?: string;
}

export interface FlushResult {
  state: SessionState;
  summary: string | null;
  candidates: { text: string; kind: string; outcome: WriteOutcome; id?: string }[];
}

export interface HandOver {
  id: string;
  /** The session's id for its new agent. */
  name: string;
}

export interface LogInput extends Scope {
  text: string;
  sessionId?: string;
}

export interface LogQuery extends Scope, ListQuery {}

export interface LogEntry {
  id: string;
  text: string;
  at: string;
}
