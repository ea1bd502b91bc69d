import { AsyncLocalStorage } from "node:async_hooks";
import { Console } from "node:console";
import { type Logger, pino } from "pino";
import { describeError } from "./describe-error";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** Past this, lines are dropped: a reader that has stalled must neither stop the server nor fill its memory. */
const MAX_UNREAD_BYTES = 8_000_000;

export interface RequestNotes {
  id: string;
  caller?: { callerId: string; teamId: string; keyId?: string };
}

function createLogger(requests: AsyncLocalStorage<RequestNotes>): Logger {
  // A console shrugs off a closed pipe and a full disk. Stdout is left to what a person reads.
  const output = new Console(process.stderr);
  return pino(
    {
      level: "error",
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      mixin: () => ({ requestId: requests.getStore()?.id }),
      hooks: {
        // Given no message, pino would take the error's.
        logMethod(args, method) {
          const isBare = typeof args[0] !== "string" && args[1] === undefined;
          method.apply(this, isBare ? [args[0], "failure"] : args);
        },
      },
    },
    {
      write(line) {
        if (process.stderr.writableLength < MAX_UNREAD_BYTES) output.log(line.trimEnd());
      },
    },
  );
}

// The built server holds several copies of this module.
const shared = globalThis as { memwardenRequests?: AsyncLocalStorage<RequestNotes>; memwardenLog?: Logger };
shared.memwardenRequests ??= new AsyncLocalStorage();
shared.memwardenLog ??= createLogger(shared.memwardenRequests);

export const currentRequest = shared.memwardenRequests;

/** JSON lines on stderr. Give it a fixed message, ids, codes and counts, and an error only as `err`. */
export const log = shared.memwardenLog;
