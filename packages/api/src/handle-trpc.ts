import { LIMITS } from "@memwarden/formats/limits";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { RateLimitError } from "./errors";
import { tooLarge } from "./limits/too-large";
import { errorResponse } from "./rest/error-response";
import { readBody } from "./rest/read-body";
import { appRouter } from "./router";
import type { Services } from "./services/services";
import { hostRefusal } from "./site/known-host";

export async function handleTrpc(services: Services, request: Request): Promise<Response> {
  const refusal = hostRefusal(services.site, request.headers);
  if (refusal) return refusal;
  const { url, method, headers } = request;
  try {
    if (new URL(url).pathname.split(/,|%2C/i).length > LIMITS.callsAtOnce)
      throw tooLarge(`A batch holds at most ${LIMITS.callsAtOnce} calls. Send several batches.`);
    return await fetchRequestHandler({
      endpoint: "/api/trpc",
      req: method === "POST" ? withLazyBody(request) : request,
      router: appRouter,
      createContext: () => ({ services, headers, door: "dashboard" as const }),
      responseMeta: ({ errors }) => {
        const refusal = errors.find((error) => error instanceof RateLimitError);
        return refusal ? { headers: { "Retry-After": String(refusal.retryAfterSeconds) } } : {};
      },
    });
  } catch (error) {
    return errorResponse(error);
  }
}

/** The body is read, within its limits, only when a procedure asks for its input, and so after the caller is known. */
function withLazyBody(request: Request): Request {
  const { url, method, headers } = request;
  return Object.assign(new Request(url, { method, headers }), { text: () => readBody(request) });
}
