export interface EmbedderStatus {
  state: "loading" | "ready" | "unavailable";
  /** While the model is fetched. */
  download?: { bytes: number; totalBytes: number };
  /** Why it is unavailable, and what to do. */
  problem?: string;
  /** Set when it is unavailable although it can be reached. */
  fault?: "slow" | "nonsense";
}

export interface EmbedOptions {
  as: "query" | "passage";
  /** Work that somebody waits for overtakes the rest. */
  urgent?: boolean;
  signal?: AbortSignal;
}

export interface Embedder {
  /** Recorded with each vector. It differs whenever the vectors would. Known before the model is ready. */
  model: string;
  status(): EmbedderStatus;
  /** Unit vectors, in order. Rejects unless ready. */
  embed(texts: string[], options: EmbedOptions): Promise<Float32Array[]>;
  close(): Promise<void>;
}

export const CLOSED: EmbedderStatus = { state: "unavailable", problem: "The embedder is closed." };

export function assertReady({ state, problem }: EmbedderStatus): void {
  if (state !== "ready") throw new Error(problem ?? "The embedding model is still loading.");
}
