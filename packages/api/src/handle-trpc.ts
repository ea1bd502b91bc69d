import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { errorResponse } from "./rest/error-response";
import { readBody } from "./rest/read-body";
import { appRouter } from "./router";
import type { Services } from "./services/services";

export async function handleTrpc(services: Services, request: Request): Promise<Response> {
  const { url, method, headers } = request;
  try {
    return await fetchRequestHandler({
      endpoint: "/api/trpc",
      req: method === "POST" ? new Request(url, { method, headers, body: await readBody(request) }) : request,
      router: appRouter,
      createContext: () => ({ services, headers, door: "dashboard" as const }),
    });
  } catch (error) {
    return errorResponse(error);
  }
}
