import { browserMark, forgiveAttempt, personFields } from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import type { Services } from "../services/services";
import { isLoopback, type Site } from "../site/site";
import { knownBrowserCookie, throttle } from "./password-attempt";
import { readInput } from "./read-input";

const credentials = z.object({ email: personFields.email, password: z.string().max(1_000) });

export async function signInWithPassword(services: Services, request: Request): Promise<Response> {
  const { auth, site, system } = services;
  const { url, headers } = request;
  requireCookieToHold(site, headers);
  const { email, password } = await readInput(request, credentials);
  const { attempt, mark } = await throttle(services, headers, email);

  const asJson = new Headers(headers);
  asJson.set("content-type", "application/json");
  const response = await auth.handler(
    new Request(url, { method: "POST", headers: asJson, body: JSON.stringify({ email, password }) }),
  );
  if (!response.ok) return response;
  // A reset ends the sessions that exist, and this one may have begun just after.
  if (mark !== (await browserMark(system, email)))
    throw new TRPCError({
      code: "UNAUTHORIZED",
      message: "The password has just been reset. Use the new one.",
    });
  await forgiveAttempt(system, attempt);
  response.headers.append("Set-Cookie", knownBrowserCookie(site, mark));
  return response;
}

/** A browser drops a secure cookie that comes over plain HTTP, and the person would only see the form again. */
function requireCookieToHold({ isSecure, publicUrl }: Site, headers: Headers): void {
  const origin = URL.parse(headers.get("origin") ?? "");
  if (!isSecure || origin?.protocol !== "http:" || isLoopback(origin.hostname)) return;
  const message = `Sign in at ${publicUrl?.origin}, which MEMWARDEN_PUBLIC_URL names. This address has no TLS.`;
  throw new TRPCError({ code: "FORBIDDEN", message });
}
