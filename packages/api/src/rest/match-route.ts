import { type AnyTRPCProcedure, TRPCError } from "@trpc/server";
import type { OpenApiMeta } from "trpc-to-openapi";
import { appRouter } from "../router";

interface Route {
  method: string;
  template: string;
  pattern: RegExp;
  procedurePath: string;
  inputSchema: unknown;
  needsKey: boolean;
  type: AnyTRPCProcedure["_def"]["type"];
}

// At run time tRPC keeps its procedures flat, under dotted paths.
const procedures = appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>;

const ROUTES: Route[] = Object.entries(procedures).flatMap(([procedurePath, { _def }]) => {
  const published = (_def.meta as OpenApiMeta | undefined)?.openapi;
  if (!published) return [];
  const pattern = new RegExp(`^${published.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}/?$`);
  return {
    method: published.method,
    template: published.path,
    needsKey: published.protect !== false,
    pattern,
    procedurePath,
    inputSchema: _def.inputs[0],
    type: _def.type,
  };
});

export function matchRoute(method: string, path: string): Route & { parameters: Record<string, string> } {
  const onPath = ROUTES.filter((route) => route.pattern.test(path));
  const route = onPath.find((candidate) => candidate.method === method);
  if (!route) {
    const remedy =
      onPath.length > 0 ? `Use ${onPath.map((one) => one.method).join(" or ")}` : "See /api/v1/openapi.json";
    throw new TRPCError({ code: "NOT_FOUND", message: `There is no route ${method} ${path}. ${remedy}.` });
  }
  const parameters = Object.entries(route.pattern.exec(path)?.groups ?? {}).map(([name, value]) => [
    name,
    decode(value),
  ]);
  return { ...route, parameters: Object.fromEntries(parameters) };
}

/** Such as `/memories/{id}`. */
export function templateOf(method: string, path: string): string | undefined {
  return ROUTES.find((route) => route.method === method && route.pattern.test(path))?.template;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "The path has a broken escape. Percent-encode ids as UTF-8.",
    });
  }
}
