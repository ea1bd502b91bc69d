import { existsSync } from "node:fs";
import type { HookEvent } from "@memwarden/formats/hooks/index";
import type { Connection } from "../config/agent-connection";
import { hooksAreOn } from "../config/hooks-are-on";
import { readConfig } from "../config/read-config";
import { findRepository, type Repository } from "../project/repository";
import { msLeft, within } from "./budget";
import { connectionFor } from "./connection-for";
import { inject } from "./inject";
import { logFailure } from "./log-failure";
import { clientFor, triggerOf } from "./server";
import { pruneStates } from "./session/prune";
import { readState, type SessionState, stateFile } from "./session/state";
import { takeIn } from "./session/take-in";
import { updateState } from "./session/update-state";
import { drain } from "./spool/drain";
import { enqueue, listSpool } from "./spool/spool";
import { send, type Upload, uploadsFor } from "./spool/upload";

export async function handleEvent(event: HookEvent, namedTool: string | undefined): Promise<void> {
  const file = stateFile(event.sessionId);
  let state = readState(file);
  const repository = repositoryOf(event, state);
  if (!hooksAreOn(repository)) {
    // What is said now must be known later, so as not to be uploaded then.
    if (existsSync(file) || readConfig().paused)
      await updateState(file, msLeft() / 3, (state) => takeIn(state, event, false));
    return;
  }

  const connection = connectionFor(event, namedTool);
  const trigger = triggerOf(event);
  let uploads: Upload[] = [];
  // The state is saved after the spool is written, so a crash in between repeats turns and loses none.
  const isSpooled = await updateState(file, msLeft() / 3, (locked) => {
    state = Object.assign(locked, { repository: repository ?? null });
    uploads = uploadsFor(event, state, takeIn(state, event, true));
    for (const upload of uploads) enqueue(upload, connection.key, state);
  });

  // The brief resumes the last session, whose end may still be waiting here.
  const isStart = event.name === "SessionStart";
  if (isStart && listSpool().length > 0) await drain(connection, trigger, within(1 / 3));
  await inject(clientFor(connection, trigger), event, state).catch(logFailure);
  await drain(connection, trigger, within(1));
  if (!isSpooled) await sendDirectly(connection, uploads);
  if (isStart) pruneStates();
}

/** A session keeps the repository that it began in. One with no identity then may have gained it since. */
function repositoryOf(event: HookEvent, { repository }: SessionState): Repository | undefined {
  if (repository === null) return undefined;
  if (repository?.project) return { root: repository.root, project: repository.project };
  return findRepository(repository?.root ?? event.cwd ?? process.cwd());
}

/** With nowhere to spool, one attempt is better than none. */
async function sendDirectly(connection: Connection, uploads: Upload[]): Promise<void> {
  const signal = within(1);
  for (const upload of uploads) await send(clientFor(connection, upload.trigger), upload, { signal });
}
