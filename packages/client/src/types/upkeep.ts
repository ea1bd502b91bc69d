import type { ProposalStatus } from "./memories";

export type AnchorType = "file" | "symbol" | "script" | "dependency";

/** Something in a repository that one or more memories rest on. */
export interface Anchor {
  /** Names this anchor, with its baseline, in a check. */
  id: string;
  type: AnchorType;
  /** A path or glob, `symbol` or `path#symbol`, a script's name, or a package's. */
  name: string;
  /** False when it was only found in a memory's text, and so may never have been in the repository. */
  given: boolean;
  /** The commit at which the memory was written, if its writer said. */
  commit: string | null;
  /** When the memory was written. */
  since: string;
}

export interface AnchorVerdict {
  id: string;
  verdict: "intact" | "changed" | "renamed" | "deleted";
  /** For a rename, the new path. */
  to?: string;
  /** The latest commit that did it, where history shows one. */
  commit?: string;
}

/** A dependency or script that a manifest once listed, and none lists now. */
export interface Removal {
  type: "dependency" | "script";
  name: string;
  /** The manifest that listed it. */
  path: string;
  commit: string;
}

export interface CheckInput {
  project: string;
  /** The commit that was checked. */
  commit: string;
  /** Only the default branch marks shared memory suspect. */
  defaultBranch: boolean;
  /** Leave out an anchor that could not be judged. */
  verdicts: AnchorVerdict[];
  removed: Removal[];
  /** `removed` is complete, as it is not in a shallow clone, so what it no longer lists is back. */
  wholeHistory?: boolean;
  /** Report, and change nothing. */
  dryRun?: boolean;
}

export interface StaleMemory {
  id: string;
  text: string;
  /** `private`, or the name of a shared store. */
  store: string;
  anchor: { type: AnchorType; name: string };
  verdict: "changed" | "renamed" | "deleted";
  to: string | null;
  /** `suspect`: agents are warned. `reported`: it was left as it is. `settled`: a person has already judged this. */
  outcome: "suspect" | "reported" | "settled";
}

export interface CheckResult {
  items: StaleMemory[];
  /** How many memories are no longer suspect, because their anchors are back. */
  cleared: number;
}

export interface DreamInput {
  maxSeconds?: number;
  /** For the language model, if one is configured. */
  maxTokens?: number;
}

export interface DreamChange {
  id: string;
  type: "recovered" | "promoted" | "merged" | "dated" | "suggested" | "reorganised" | "doubted";
  outcome: "stored" | "pending";
  memoryId: string;
  text: string;
  /** The texts that it replaces. */
  before: string[];
  /** The turns that it rests on. */
  turnIds: string[];
  kind: string;
  evidence: string;
  store: string;
  storeId: string;
  project: string | null;
  subject: string | null;
  proposal: { id: string; status: ProposalStatus } | null;
}

export interface Dream {
  id: string;
  changes: DreamChange[];
  /** How many sessions it read. */
  sessions: number;
  /** What went wrong, or ran out. The next dream takes up what was left. */
  problems: { code: "out_of_time" | "out_of_tokens" | "model_failed" | "interrupted"; message: string }[];
  tokens: number;
  /** Null for a nightly one. */
  startedBy: string | null;
  running: boolean;
  createdAt: string;
  endedAt: string | null;
  undoneAt: string | null;
}
