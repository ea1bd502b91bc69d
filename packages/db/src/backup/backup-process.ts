// Runs in a process of its own: see back-up-apart.ts.
import { setImmediate } from "node:timers/promises";
import { backUp } from "./back-up";
import type { Order, Outcome } from "./back-up-apart";

// It stops between batches, and not by dying, so that it leaves neither its copy nor its draft.
const stopping = new AbortController();
for (const event of ["disconnect", "SIGINT", "SIGTERM"]) process.on(event, () => stopping.abort());
const giveWay = (): Promise<void> => setImmediate(undefined, { signal: stopping.signal });

process.on("message", async (order: Order) => {
  if (order === "stop") return stopping.abort();
  const outcome: Outcome = await backUp({ dataDir: order.dataDir }, order.file, { giveWay }).then(
    () => ({}),
    ({ message }: Error) => ({ failure: message }),
  );
  process.send?.(outcome, () => process.exit());
});
