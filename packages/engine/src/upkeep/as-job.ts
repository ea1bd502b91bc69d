import { log } from "@memwarden/log";
import type { System } from "../context";

/** What `breathe` throws in background work once the server is stopping. */
export class Stopping extends Error {
  override readonly name = "Stopping";
}

export function isStopping(error: unknown): boolean {
  return error instanceof Error && error.name === "Stopping";
}

/** Gives one run of background work its line in the log and its place in the metrics. */
export async function asJob<T>(
  { monitor }: System,
  { job, teamId }: { job: string; teamId?: string },
  work: () => Promise<T>,
  hasFailed: (outcome: T) => boolean = () => false,
): Promise<T> {
  const startedAt = performance.now();
  const end = (result: "done" | "failed" | "stopped", err?: unknown): void => {
    const ms = performance.now() - startedAt;
    monitor?.ran(job, result, ms / 1_000);
    log[result === "failed" ? "warn" : "info"](
      { job, teamId, result, durationMs: Math.round(ms), err },
      "job",
    );
  };
  try {
    const outcome = await work();
    end(hasFailed(outcome) ? "failed" : "done");
    return outcome;
  } catch (error) {
    if (isStopping(error)) end("stopped");
    else end("failed", error);
    throw error;
  }
}
