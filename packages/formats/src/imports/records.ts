// What an import is made of. The client and the dashboard pass these on as they are, so they are plain JSON.

export interface InputFile {
  /** With forward slashes, from the folder that was named, that folder's own name included. */
  path: string;
  bytes: Uint8Array;
}

/** One bullet or fact. */
export interface ImportItem {
  text: string;
  /** One of the default kinds, unless the file names its own. */
  kind: string;
  /** Its file, and its line or record, such as `memory/2026-03-02.md:14`. */
  source: string;
  /** Its id, if it comes from one of our exports. */
  formerId?: string;
  /** The headings above it, from the outermost, joined by ` › `. */
  heading?: string;
  /** ISO 8601, where the file dates it. */
  observedAt?: string;
  expiresAt?: string;
  why?: string;
  howToApply?: string;
  consent?: string;
  purpose?: string;
  /** Of a file that holds one fact: its name without `.md`, and its line in the index. */
  fileName?: string;
  description?: string;
  entity?: string;
  attribute?: string;
  value?: string;
  multiValued?: boolean;
  /** On a rule, the globs that it is limited to. */
  anchors?: string[];
  project?: string;
  subject?: string;
  /** `private` for what its tool never showed to others. The kind's default otherwise. */
  store?: string;
}

export interface ImportTurn {
  role: "user" | "assistant" | "tool";
  text: string;
  /** Unique in its session and the same at every reading, so that a repeat adds nothing. */
  ref: string;
  at?: string;
  speaker?: string;
}

export interface ImportSession {
  /** The tool's own id for it, which its hooks use too. */
  name: string;
  source: string;
  /** Its id, if it comes from one of our exports. */
  formerId?: string;
  project?: string;
  subject?: string;
  turns: ImportTurn[];
}

/** A page of a knowledge base, or a file of a skill, which is kept whole. */
export interface ImportDocument {
  domain: string;
  path: string;
  text: string;
  source: string;
  /** `private` for what its tool never showed to others. */
  store?: string;
  project?: string;
  subject?: string;
}

export interface Skipped {
  source: string;
  /** A code, such as `template` or `index_line`. */
  reason: string;
  message: string;
}

export interface Reading {
  /** Such as `openclaw`, or `mixed` when the files are of several formats. */
  format: string;
  items: ImportItem[];
  sessions: ImportSession[];
  documents: ImportDocument[];
  skipped: Skipped[];
  /** The one end user that the files name, whose memory is taken for the importer's own. */
  soleUser?: string;
}
