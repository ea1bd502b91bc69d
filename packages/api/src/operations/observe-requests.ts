import { randomUUID } from "node:crypto";
import type { RequestListener } from "node:http";
import { currentRequest, log, type RequestNotes } from "@memwarden/log";
import type { Services } from "../services/services";
import { ASSETS, pathOf, routeOf } from "./route-of";

/** As nginx has it: the caller left before the answer began. */
const ABANDONED = 499;

/** Gives each request an id, a line in the log and a place in the metrics. */
export function observeRequests({ metrics }: Services, listener: RequestListener): RequestListener {
  return (request, response) => {
    const startedAt = performance.now();
    const notes: RequestNotes = { id: randomUUID() };
    // Node's parser lets only known methods through.
    const [method = "GET", path] = [request.method, pathOf(request)];
    response.setHeader("X-Request-Id", notes.id);
    response.once("close", () => {
      const ms = performance.now() - startedAt;
      const route = routeOf(method, path, request);
      const status = response.headersSent ? response.statusCode : ABANDONED;
      metrics.answered({ method, route, status }, ms / 1_000);
      const level = status >= 500 ? "error" : route === ASSETS ? "debug" : "info";
      const line = { requestId: notes.id, method, route, status, durationMs: Math.round(ms * 10) / 10 };
      log[level]({ ...line, ...notes.caller }, "request");
    });
    currentRequest.run(notes, listener, request, response);
  };
}
