import { msLeft } from "./budget";
import { handleEvent } from "./handle-event";
import { logFailure } from "./log-failure";
import { readEvent } from "./read-event";

/** Lets a call that was aborted at the deadline report itself first. */
const GRACE_MS = 40;

/** `memwarden hook [--tool <tool>]`. Whatever happens, it exits with 0 within its time budget. */
export async function runHook(args: string[]): Promise<void> {
  process.on("uncaughtException", (error) => {
    logFailure(error);
    process.exit(0);
  });
  setTimeout(() => process.exit(0), msLeft() + GRACE_MS);

  const tool = /--tool[ =](\S+)/.exec(args.join(" "))?.[1];
  await readEvent()
    .then((event) => handleEvent(event, tool))
    .catch(logFailure);
  // An open stdin or a hung socket would keep the process alive.
  process.exit(0);
}
