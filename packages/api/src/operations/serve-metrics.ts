import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener, Server } from "node:http";
import { requireOperator } from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { bearerOf, identifyByKey } from "../identify";
import { errorResponse } from "../rest/error-response";
import type { Services } from "../services/services";
import { pathOf } from "./route-of";

const LOOPBACK_ADDRESS = /^(?:::1|(?:::ffff:)?127\.[\d.]+)$/;
const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/i;
const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

/** Answers `/metrics` before Next.js, which knows neither the socket nor what a proxy sent. */
export function serveMetrics(services: Services, server: Server, listener: RequestListener): RequestListener {
  return async (request, response) => {
    if (pathOf(request) !== "/metrics") return listener(request, response);
    const answer = await scrape(services, server, request).catch(errorResponse);
    const body = await answer.text();
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(body);
  };
}

async function scrape(services: Services, server: Server, request: IncomingMessage): Promise<Response> {
  if (!isLocal(services, server, request)) await requireScraper(services, request);
  const { registry } = services.metrics;
  const headers = { "Content-Type": registry.contentType, "Cache-Control": "no-store" };
  return new Response(await registry.metrics(), { headers });
}

/** A proxy on this machine connects from loopback too, and a rebound DNS name leaves its mark in Host. */
function isLocal({ settings }: Services, server: Server, { headers }: IncomingMessage): boolean {
  return (
    !settings.MEMWARDEN_METRICS_TOKEN &&
    !settings.MEMWARDEN_PUBLIC_URL &&
    LOOPBACK_ADDRESS.test(Object(server.address()).address) &&
    LOOPBACK_HOST.test(headers.host ?? "") &&
    !PROXY_HEADERS.some((name) => name in headers)
  );
}

async function requireScraper(services: Services, { headers }: IncomingMessage): Promise<void> {
  const sent = bearerOf(new Headers({ authorization: headers.authorization ?? "" }));
  if (!sent) {
    const message = "Send MEMWARDEN_METRICS_TOKEN, or a lead's token, as a bearer token.";
    throw new TRPCError({ code: "UNAUTHORIZED", message });
  }
  const token = services.settings.MEMWARDEN_METRICS_TOKEN;
  if (token && timingSafeEqual(digestOf(sent), digestOf(token))) return;
  const actor = await identifyByKey(services, sent);
  await requireOperator({ ...services.system, actor, trigger: "metrics" }, "investigate");
}

function digestOf(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}
