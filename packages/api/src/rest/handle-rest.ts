import { callTRPCProcedure } from "@trpc/server";
import { handlePlatform, platformOf } from "../platforms/handle-platform";
import { appRouter } from "../router";
import type { Services } from "../services/services";
import { hostRefusal } from "../site/known-host";
import { admit, type RequestContext } from "../trpc";
import { ARCHIVE_ROUTES, answerArchiveRoute } from "./archive-routes";
import { checkSpelling } from "./check-spelling";
import { errorResponse } from "./error-response";
import { matchRoute } from "./match-route";
import { openApiDocument, REST_BASE } from "./openapi";
import { parseJsonObject, readBody } from "./read-body";

/**
 * The REST door onto the procedures that carry a `route`. The handler of trpc-to-openapi is not used:
 * it refuses a POST without a body, and answers with statuses and errors outside the contract.
 */
export async function handleRest(services: Services, request: Request): Promise<Response> {
  const refusal = hostRefusal(services.site, request.headers);
  if (refusal) return refusal;
  const url = new URL(request.url);
  const path = url.pathname.slice(REST_BASE.length);
  if (path === "/openapi.json") return Response.json(openApiDocument());
  const platform = platformOf(path);
  if (platform) return handlePlatform(services, request, platform);
  const caller: RequestContext = { services, headers: request.headers, door: "api" };
  const binary = ARCHIVE_ROUTES.get(path);
  if (binary?.method === request.method) return answerArchiveRoute(binary, caller, request);
  try {
    const { procedurePath, inputSchema, needsKey, type, parameters } = matchRoute(request.method, path);
    const ctx = needsKey ? await admit(caller) : caller;
    const body = request.method === "GET" ? {} : parseJsonObject(await readBody(request));
    const input = { ...Object.fromEntries(url.searchParams), ...body, ...parameters };
    checkSpelling(inputSchema, input);
    const answer: unknown = await callTRPCProcedure({
      router: appRouter,
      path: procedurePath,
      type,
      ctx,
      getRawInput: async () => input,
      signal: request.signal,
      batchIndex: 0,
    });
    return Response.json(answer ?? {}, { headers: { "Cache-Control": "no-store" } });
  } catch (error) {
    return errorResponse(error);
  }
}
