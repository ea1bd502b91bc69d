import type { Scope } from "./common";
import type { RememberInput, WriteResult } from "./memories";
import type { TurnsInput } from "./sessions";

/** Where an import goes. Its scope is for the records that name none. */
export interface ImportPlace extends Scope {
  /** For a person: the agent that gets the private part; their only one by default. */
  agent?: string;
  /** Everything goes to this store, whatever its kind. */
  store?: string;
}

export interface ImportInput extends ImportPlace {
  format: string;
  /** The name of the file or folder. */
  source: string;
  /** How many records will be sent. The import ends with the last. */
  total: number;
  skipped?: number;
}

type Unsaid = "evidence" | "confidence" | "sessionId" | "trigger" | "dependsOn" | "commit";

export interface ImportRecords {
  items?: (Omit<RememberInput, Unsaid> & { source: string; formerId?: string; fileName?: string })[];
  sessions?: (Scope & {
    name: string;
    source: string;
    formerId?: string;
    turns: (TurnsInput["turns"][number] & { ref: string })[];
  })[];
  documents?: (Scope & { domain: string; path: string; text: string; source: string; store?: string })[];
}

export interface ImportBatch extends ImportRecords {
  /** How many records were sent before. */
  position: number;
}

export interface ImportedRecord extends Omit<WriteResult, "proposalId"> {
  kind?: string;
  /** An item's text with its secrets dropped, if it held any or is left out. */
  text?: string;
}

export interface Import {
  id: string;
  format: string;
  source: string;
  status: "running" | "interrupted" | "done" | "undone";
  total: number;
  done: number;
  skipped: number;
  /** What became of the records when they came in. */
  counts: Record<WriteResult["outcome"], number>;
  /** Those of the duplicates that an earlier import brought in. */
  repeated: number;
  /** Its memories that wait for review now. */
  waiting: number;
  startedBy: string;
  createdAt: string;
  endedAt: string | null;
  undoneAt: string | null;
}

export interface ImportApprovalInput {
  /** Those that the reviewer has read. Rules and the profile are approved only when named. */
  proposalIds?: string[];
  cursor?: string;
}

export interface ImportApproval {
  approved: number;
  /** Those that need a decision of their own. */
  left: number;
  nextCursor: string | null;
}
