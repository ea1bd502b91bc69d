export interface EmbedderStatus {
  state: "loading" | "ready" | "unavailable";
  /** While it is fetched. */
  download?: { bytes: number; totalBytes: number };
  /** Why it is unavailable, and what to do. */
  problem?: string;
  /** Set when it is unavailable although it can be reached. */
  fault?: "slow" | "nonsense";
}

export interface EmbedOptions {
  as: "query" | "passage";
  /** Somebody waits for it, so it overtakes the queue's work. */
  urgent?: boolean;
  signal?: AbortSignal;
}

/** Never call it inside a transaction: the embedded database would wait with it. */
export interface Embedder {
  /** Recorded with each vector. */
  model: string;
  status(): EmbedderStatus;
  /** Unit vectors, in order. Rejects unless ready. */
  embed(texts: string[], options: EmbedOptions): Promise<Float32Array[]>;
  close?(): Promise<void>;
}
