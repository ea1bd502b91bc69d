import type { Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import { log } from "@memwarden/log";
import type { Services } from "../services/services";
import type { InFlight } from "./in-flight";

/** Together they stay under the ten seconds that Docker waits before it kills. */
const WAIT_MS = { requests: 7_000, jobs: 2_000, closing: 2_000 };
const POLL_MS = 25;

/**
 * Lets requests finish and jobs reach the end of a step, then closes the database. What outlasts its wait
 * is cut off as by a crash, which loses nothing acknowledged. A trace commits before its answer, so none is left to flush.
 */
export async function shutDown(
  services: Services,
  server: Server,
  inFlight: InFlight,
  waitMs = WAIT_MS,
): Promise<void> {
  log.info({ inFlight: inFlight.unfinished }, "stopping");
  server.close();
  inFlight.drain();
  const [, jobsEnded] = await Promise.all([
    finishRequests(services, inFlight, waitMs.requests),
    within(waitMs.jobs, services.background.stop()),
  ]);
  const requestsCutOff = inFlight.unfinished;
  server.closeAllConnections();
  const [databaseClosed] = await Promise.all([
    within(waitMs.closing, closeDatabase(services)),
    within(waitMs.closing, services.system.embedder?.close()),
  ]);
  const isClean = requestsCutOff === 0 && jobsEnded && databaseClosed;
  log[isClean ? "info" : "warn"]({ requestsCutOff, jobsEnded, databaseClosed }, "stopped");
}

/** The traffic also knows of a tool call that answers on a stream, and of work whose caller has left. */
async function finishRequests({ traffic }: Services, inFlight: InFlight, waitMs: number): Promise<void> {
  const deadline = performance.now() + waitMs;
  // Two quiet looks in a row, since a request may be on the wire, or between two of its calls.
  for (let quiet = 0; quiet < 2 && performance.now() < deadline; await setTimeout(POLL_MS))
    quiet = inFlight.unfinished > 0 || traffic.isBusy() ? 0 : quiet + 1;
}

/** After a checkpoint, the next start has no log to replay. A server makes its own. */
async function closeDatabase({ database }: Services): Promise<void> {
  try {
    if (database.kind === "embedded") await database.client.$executeRaw`CHECKPOINT`;
  } finally {
    await database.close();
  }
}

/** Whether the work ended well, and in time. */
async function within(ms: number, work: Promise<void> | undefined): Promise<boolean> {
  const waiting = new AbortController();
  try {
    return (await Promise.race([work, setTimeout(ms, "late", { signal: waiting.signal })])) !== "late";
  } catch (err) {
    log.warn({ err }, "a step of stopping failed");
    return false;
  } finally {
    waiting.abort();
  }
}
