import { closeSync, openSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { logFailure } from "../log-failure";
import { makeFolder, writeJson } from "../own-files";
import { readState, type SessionState, stateFolder } from "./state";

/**
 * Lets `change` edit a session's state while other hooks wait, and saves it unless `change` throws.
 * It answers whether the change was saved.
 */
export async function updateState(
  file: string,
  patienceMs: number,
  change: (state: SessionState) => void,
): Promise<boolean> {
  const lock = `${file}.lock`;
  const isWritable = await acquire(lock, patienceMs);
  try {
    const state = readState(file);
    change(state);
    if (isWritable) writeJson(file, state);
    return isWritable;
  } catch (error) {
    logFailure(error);
    return false;
  } finally {
    if (isWritable) rmSync(lock, { force: true });
  }
}

/** A lock that outlasts our patience is taken over: its holder was probably killed. */
async function acquire(lock: string, patienceMs: number): Promise<boolean> {
  const giveUpAt = performance.now() + patienceMs;
  for (;;) {
    try {
      makeFolder(stateFolder());
      closeSync(openSync(lock, "wx", 0o600));
      return true;
    } catch (error) {
      const { code, path } = error as NodeJS.ErrnoException;
      if (code !== "EEXIST" || path !== lock) {
        logFailure(error);
        return false;
      }
      if (performance.now() >= giveUpAt) return true;
      await sleep(3);
    }
  }
}
