import { MemwardenError } from "./memwarden-error";

const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 5_000;

interface Policy {
  retries: number;
  /** A server that asks for a longer wait gets no retry. */
  maxWaitMs: number;
  signal: AbortSignal | undefined;
}

export async function withRetries<T>(attempt: () => Promise<T>, policy: Policy): Promise<T> {
  for (let retried = 0; ; retried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(retried < policy.retries && isPassing(error))) throw error;
      const askedMs = error.retryAfterMs ?? 0;
      if (askedMs > policy.maxWaitMs) throw error;
      await pause(Math.max(askedMs, backoffMs(retried)), policy.signal);
    }
  }
}

function isPassing(error: unknown): error is MemwardenError {
  if (!(error instanceof MemwardenError)) return false;
  const { code, status = 0 } = error;
  return code === "UNREACHABLE" || code === "TIMEOUT" || status === 429 || status >= 500;
}

/** Jitter keeps clients that failed together from coming back together. */
function backoffMs(retried: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** retried, MAX_BACKOFF_MS) * (0.5 + Math.random() / 2);
}

/** An abort ends the pause early, and the next attempt reports it. */
function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}
