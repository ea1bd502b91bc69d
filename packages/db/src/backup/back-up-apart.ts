import { once } from "node:events";
import { resolve } from "node:path";
import { OperatorError } from "@memwarden/log";
import { forkProgram } from "../fork-program";

const PROGRAM = { bundle: "backup.mjs", source: "packages/db/src/backup/backup-process.ts" };

export type Order = { dataDir: string; file: string } | "stop";
/** Without a failure, the file is whole. */
export type Outcome = { failure?: string };

/** Backs up an embedded database in another process, since PGlite computes on the thread that calls it. */
export async function backUpApart(dataDir: string, file: string, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const child = forkProgram(PROGRAM);
  // If it has ended meanwhile, the lack of an outcome says so.
  const send = (order: Order): boolean => child.send(order, () => {});
  const stop = (): boolean => send("stop");
  let outcome: Outcome = { failure: "The backup's process ended early. Check that there is memory for it." };
  child.once("message", (message: Outcome) => {
    outcome = message;
  });
  send({ dataDir: resolve(/* turbopackIgnore: true */ dataDir), file });
  signal?.addEventListener("abort", stop);
  await once(child, "close").finally(() => signal?.removeEventListener("abort", stop));
  if (outcome.failure === undefined) return;
  signal?.throwIfAborted();
  throw new OperatorError(outcome.failure);
}
