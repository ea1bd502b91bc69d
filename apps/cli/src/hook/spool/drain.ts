import { MemwardenError } from "@memwarden/client";
import type { Connection } from "../../config/agent-connection";
import { logFailure } from "../log-failure";
import { clientFor } from "../server";
import { learnAgent, senderFor } from "./senders";
import { listSpool, readSpooled, removeSpooled, type Spooled, setAside } from "./spool";
import { send } from "./upload";

/**
 * Delivers the spool, oldest first, until `signal` aborts. Hooks may drain at once with no lock: each
 * sends an upload only after those before it were received, and the server ignores a repeat.
 */
export async function drain(own: Connection, trigger: string, signal: AbortSignal): Promise<void> {
  await learnAgent(own, trigger, signal).catch(logFailure);
  const spool = listSpool();
  const keyDigests = new Set(spool.map((item) => item.keyDigest));
  const senders = new Map(Array.from(keyDigests, (keyDigest) => [keyDigest, senderFor(keyDigest, own)]));
  const stuckSessions = new Set<string>();

  for (const item of spool) {
    const sender = senders.get(item.keyDigest);
    if (!sender || stuckSessions.has(item.sessionDigest)) continue;
    try {
      await deliver(item, sender, signal);
    } catch (error) {
      logFailure(error);
      const status = error instanceof MemwardenError ? error.status : undefined;
      if (status === undefined) return;
      // Neither one key's trouble nor one session's holds up the rest.
      if ([401, 403, 429].includes(status)) senders.delete(item.keyDigest);
      else stuckSessions.add(item.sessionDigest);
    }
  }
}

async function deliver(item: Spooled, sender: Connection, signal: AbortSignal): Promise<void> {
  const upload = readSpooled(item);
  if (!upload) return;
  if (upload === "damaged")
    return logFailure(`A spooled upload is damaged. It is kept as ${setAside(item)}.`);
  try {
    await send(clientFor(sender, upload.trigger), upload, { signal, idempotencyKey: item.name });
    removeSpooled(item);
  } catch (error) {
    if (!isFinalRefusal(error, upload.action === "end")) throw error;
    logFailure(`The server refused an upload, which is kept as ${setAside(item)}: ${error.message}`);
  }
}

/** Only Memwarden's own word counts, not a proxy's. A 404 is about the session only when it is to be ended. */
function isFinalRefusal(error: unknown, isEnd: boolean): error is MemwardenError {
  if (!(error instanceof MemwardenError) || error.code === "BAD_RESPONSE") return false;
  return [400, 409, 413].includes(error.status ?? 0) || (isEnd && error.status === 404);
}
