import { join } from "node:path";
import { namesIn } from "../own-files";
import { readState, stateFolder } from "./state";
import { transcriptSize } from "./transcript";
import { updateState } from "./update-state";

const PATIENCE_MS = 1_000;

/** For the end of a pause: what the transcripts have gained since the last hook call is never uploaded. */
export async function skipPausedTurns(): Promise<void> {
  for (const name of namesIn(stateFolder()).filter((name) => name.endsWith(".json"))) {
    const file = join(stateFolder(), name);
    const { transcript, offset } = readState(file);
    const size = transcriptSize(transcript);
    if (size <= offset) continue;
    await updateState(file, PATIENCE_MS, (state) =>
      Object.assign(state, { skipUntil: size, wasPaused: true }),
    );
  }
}
