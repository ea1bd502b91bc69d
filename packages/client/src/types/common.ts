/** An agent is served a scoped memory only by a call that names the same scope. */
export interface Scope {
  /** A repository's identity, such as `github.com/acme/web`. */
  project?: string;
  /** The end user or customer that this is about. */
  subject?: string;
}

/** Answers give times as ISO 8601 text. Requests take that, or a `Date`. */
export type Time = string | Date;

export interface ListQuery {
  /** The `nextCursor` of the previous answer. */
  cursor?: string;
  limit?: number;
}

export interface List<Item> {
  items: Item[];
  nextCursor: string | null;
}

export type Empty = Record<string, never>;
