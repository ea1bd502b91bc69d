import { TRPCError } from "@trpc/server";
import { errorResponse } from "../rest/error-response";
import { readBody } from "../rest/read-body";
import type { Services } from "../services/services";
import { hostRefusal } from "../site/known-host";
import { requireOwnOrigin } from "../site/own-origin";
import { changeOwnPassword } from "./change-own-password";
import { finishOidc, startOidc } from "./oidc-routes";
import { signInWithPassword } from "./sign-in-with-password";

type Route = (services: Services, request: Request) => Promise<Response>;

/** The library has many more, such as one that tries a password unthrottled. They stay closed. */
const ROUTES: Record<string, Route> = {
  "POST /api/auth/sign-in/email": signInWithPassword,
  "POST /api/auth/change-password": changeOwnPassword,
  "POST /api/auth/sign-out": passOn,
  "GET /api/auth/get-session": passOn,
  "POST /api/auth/oidc/start": startOidc,
  "GET /api/auth/oidc/callback": finishOidc,
};

export async function handleAuth(services: Services, request: Request): Promise<Response> {
  const refusal = hostRefusal(services.site, request.headers);
  if (refusal) return refusal;
  try {
    const route = ROUTES[`${request.method} ${new URL(request.url).pathname}`];
    if (!route) throw new TRPCError({ code: "NOT_FOUND", message: "There is no such sign-in route." });
    // The provider sends the browser back, so that request is known by its `state` instead.
    if (route !== finishOidc) requireOwnOrigin(services.site, request.headers);
    const response = await route(services, request);
    // The library answers any failure with a 500. A database that is away must give its 503.
    if (response.status === 500) await services.system.db.$queryRaw`SELECT 1`;
    return response;
  } catch (error) {
    return errorResponse(error);
  }
}

async function passOn({ auth }: Services, request: Request): Promise<Response> {
  const { url, method, headers } = request;
  const body = method === "POST" ? (await readBody(request)) || undefined : undefined;
  return auth.handler(new Request(url, { method, headers, body }));
}
