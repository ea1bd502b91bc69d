import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../own-files";
import { readState, stateFolder } from "./state";

const KEPT_MS = 30 * 86_400_000;

export function pruneStates(): void {
  for (const file of namesIn(stateFolder()).map((name) => join(stateFolder(), name))) {
    const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt < KEPT_MS) continue;
    // Only this file knows which of a transcript's turns must never be uploaded.
    const { wasPaused, transcript = "" } = readState(file);
    if (!(wasPaused && existsSync(transcript))) rmSync(file, { force: true });
  }
}
