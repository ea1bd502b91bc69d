import { statfsSync } from "node:fs";
import type { PGlite } from "@electric-sql/pglite";
import { log } from "@memwarden/log";
import { crashOf } from "./pglite-pool";
import { releaseFiles, startPglite } from "./start-pglite";

/** Replaying the log writes a little itself. */
const ROOM_TO_RECOVER = 2 ** 20;
/** A start holds up the whole process for a second or so. Only new room on the disk cuts this short. */
const PAUSE_BETWEEN_STARTS_MS = 10_000;

export interface Running {
  /** The PGlite that serves. It throws the reason while there is none. */
  current(): Promise<PGlite>;
  close(): Promise<void>;
}

/**
 * Does what PostgreSQL's postmaster does after a crash, such as on a full disk: starts afresh from the log.
 * One in memory has no `dataDir`, and stays down.
 */
export function keepRunning(first: PGlite): Running {
  const { dataDir } = first;
  let pglite = first;
  let starting: Promise<void> | undefined;
  let lastStart = { at: Number.NEGATIVE_INFINITY, room: 0 };
  let isClosed = false;

  function isWorthStarting(dataDir: string): boolean {
    const hasPaused = performance.now() - lastStart.at > PAUSE_BETWEEN_STARTS_MS;
    return !isClosed && freeBytes(dataDir) > ROOM_TO_RECOVER + (hasPaused ? 0 : lastStart.room);
  }

  async function restart(dataDir: string): Promise<void> {
    const room = freeBytes(dataDir);
    releaseFiles(pglite);
    try {
      pglite = await startPglite({ dataDir });
      log.warn("embedded database started again");
    } catch (err) {
      log.error({ err }, "embedded database cannot start again yet");
    }
    lastStart = { at: performance.now(), room };
    starting = undefined;
  }

  return {
    async current() {
      if (dataDir && crashOf(pglite) && isWorthStarting(dataDir)) starting ??= restart(dataDir);
      await starting;
      const crash = crashOf(pglite);
      if (crash) throw crash;
      return pglite;
    },
    async close() {
      isClosed = true;
      await starting;
      // After a crash the log is the only truth: leave it for the next start to replay.
      if (crashOf(pglite)) releaseFiles(pglite);
      else await pglite.close();
    },
  };
}

function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
