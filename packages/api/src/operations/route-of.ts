import type { IncomingMessage } from "node:http";
import { platformOf } from "../platforms/handle-platform";
import { OPERATIONS } from "../platforms/tool-document";
import { ARCHIVE_ROUTES } from "../rest/archive-routes";
import { templateOf } from "../rest/match-route";
import { REST_BASE } from "../rest/openapi";
import { appRouter } from "../router";

const TRPC_BASE = "/api/trpc/";
const FIXED = new Set([
  "/metrics",
  "/api/mcp",
  `${REST_BASE}/openapi.json`,
  ...[...ARCHIVE_ROUTES.keys()].flatMap((path) => [REST_BASE + path, `/api/archive${path}`]),
]);
const PLATFORM_PATHS = new Set(["/retrieval", "/openapi.json", ...OPERATIONS.map(({ path }) => path)]);

export const ASSETS = "/_next/{file}";

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

/**
 * The pattern that a request matched. It is always one of the server's own strings: a path can hold
 * anything, such as a session's name, and would also make a new series in the metrics each time.
 */
export function routeOf(method: string, path: string, request: IncomingMessage): string {
  if (FIXED.has(path)) return path;
  if (path.startsWith("/_next/")) return ASSETS;
  if (path.startsWith(TRPC_BASE)) return TRPC_BASE + procedureOf(path.slice(TRPC_BASE.length));
  if (path.startsWith(`${REST_BASE}/`)) return REST_BASE + restRouteOf(method, path.slice(REST_BASE.length));
  return pageOf(request) ?? "{other}";
}

function procedureOf(names: string): string {
  if (names.includes(",")) return "{batch}";
  return Object.hasOwn(appRouter._def.procedures, names) ? names : "{other}";
}

function restRouteOf(method: string, path: string): string {
  const platform = platformOf(path);
  if (platform && PLATFORM_PATHS.has(path.slice(platform.length + 1))) return path;
  return templateOf(method, path) ?? "/{other}";
}

/** Next.js notes on a request which of its files answered, such as `/memories/[id]`. */
function pageOf(request: IncomingMessage): string | undefined {
  const notes: { match?: { definition?: { pathname?: string } } } | undefined = Reflect.get(
    request,
    Symbol.for("NextInternalRequestMeta"),
  );
  return notes?.match?.definition?.pathname;
}
