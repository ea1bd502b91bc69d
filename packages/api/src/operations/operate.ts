import type { RequestListener, Server } from "node:http";
import { captureConsole } from "@memwarden/log";
import type { Services } from "../services/services";
import { notePeer } from "../site/client-address";
import { InFlight } from "./in-flight";
import { observeRequests } from "./observe-requests";
import { serveMetrics } from "./serve-metrics";
import { shutDown } from "./shut-down";

export interface Operated {
  listener: RequestListener;
  stop(waitMs?: Parameters<typeof shutDown>[3]): Promise<void>;
}

/** Puts the request log, the metrics and a graceful stop around the server's own listener. */
export function operate(services: Services, server: Server, listener: RequestListener): Operated {
  const inFlight = new InFlight();
  let stopping: Promise<void> | undefined;
  return {
    listener: inFlight.track(observeRequests(services, serveMetrics(services, server, notePeer(listener)))),
    stop: (waitMs) => (stopping ??= shutDown(services, server, inFlight, waitMs)),
  };
}

/** The same, for a process that does nothing else: it also takes over the console and the signals. */
export function operateProcess(services: Services, server: Server, inner: RequestListener): RequestListener {
  const { listener, stop } = operate(services, server, inner);
  captureConsole();
  // A second signal changes nothing: Ctrl-C under npm arrives more than once.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().finally(() => process.exit(0)));
  return listener;
}
