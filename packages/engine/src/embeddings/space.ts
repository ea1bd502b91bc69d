import type { Embedder, EmbedderStatus } from "@memwarden/embedder";
import type { System } from "../context";
import { type Calibration, calibrate } from "./calibration";

/** Only vectors of one space can be compared. */
export interface Space {
  model: string;
  calibration: Calibration;
}

interface Measuring {
  space?: Space;
  failure?: { problem: string; count: number; retryAt: number };
}

const RETRY_MS = { first: 1_000, longest: 30_000 };

// The built server holds several copies of this module: the queue's measures the space, and the routes' read it.
const shared = globalThis as { memwardenSpaces?: WeakMap<Embedder, Measuring> };
shared.memwardenSpaces ??= new WeakMap();
const spaces = shared.memwardenSpaces;

/** The space in use, once `openSpace` has measured it. */
export function knownSpace({ embedder }: System): Space | undefined {
  return embedder && spaces.get(embedder)?.space;
}

/** The embedder's own status, except that one which cannot be measured is of no use either. */
export function embedderStatus({ embedder }: System): EmbedderStatus | undefined {
  const status = embedder?.status();
  const problem = embedder && spaces.get(embedder)?.failure?.problem;
  return status?.state === "ready" && problem !== undefined ? { state: "unavailable", problem } : status;
}

/** Undefined while the embedder cannot serve. After a failure to measure it, each wait is twice the last. */
export async function openSpace({ embedder, now }: System): Promise<Space | undefined> {
  if (embedder?.status().state !== "ready") return undefined;
  const { space: known, failure } = spaces.get(embedder) ?? {};
  if (known || now().getTime() < (failure?.retryAt ?? 0)) return known;
  try {
    const space = { model: embedder.model, calibration: await calibrate(embedder) };
    spaces.set(embedder, { space });
    return space;
  } catch (error) {
    const count = failure?.count ?? 0;
    const retryAt = now().getTime() + Math.min(RETRY_MS.first * 2 ** count, RETRY_MS.longest);
    const problem = error instanceof Error ? error.message : String(error);
    spaces.set(embedder, { failure: { problem, count: count + 1, retryAt } });
    return undefined;
  }
}
