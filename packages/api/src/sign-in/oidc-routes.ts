import { createHmac } from "node:crypto";
import { admitOutsider, type OutsiderRefusal, type System } from "@memwarden/engine";
import { log } from "@memwarden/log";
import { TRPCError } from "@trpc/server";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { z } from "zod";
import type { Services } from "../services/services";
import { cookieHeader, cookieOf } from "./cookies";
import { challengeSchema, type OidcProvider } from "./oidc-provider";
import { readInput } from "./read-input";

const VISIT_SECONDS = 600;

/** Why a sign-in at the provider did not end in a session. The sign-in page has the words. */
export type OidcProblem = OutsiderRefusal | "expired" | "denied" | "provider_failed";

const startInput = z.object({
  // Browsers read "//" and "/\" as the start of another site's address.
  returnTo: z
    .string()
    .max(1_000)
    .regex(/^\/(?![/\\])[!-~]*$/)
    .catch("/"),
  invitation: z.string().max(200).optional(),
});

/** It travels in an encrypted cookie, so any server can finish what another began. */
const visitSchema = startInput.extend({ challenge: challengeSchema, expiresAt: z.number() });
type Visit = z.infer<typeof visitSchema>;

export async function startOidc(services: Services, request: Request): Promise<Response> {
  const { site, system } = services;
  const provider = providerOf(services);
  const input = await readInput(request, startInput);
  const here = request.headers.get("origin") ?? site.publicUrl?.origin ?? new URL(request.url).origin;
  if (site.publicUrl && here !== site.publicUrl.origin) {
    const message = `Sign in at ${site.publicUrl.origin}, which MEMWARDEN_PUBLIC_URL names. The provider sends you back there.`;
    throw new TRPCError({ code: "FORBIDDEN", message });
  }
  const { url, challenge } = await provider
    .begin(`${here}/api/auth/oidc/callback`)
    .catch((error: unknown) => {
      report(error);
      const message = `${provider.name} does not answer as a sign-in provider. Try again, or check MEMWARDEN_OIDC_ISSUER.`;
      throw new TRPCError({ code: "SERVICE_UNAVAILABLE", message });
    });
  const visit: Visit = { ...input, challenge, expiresAt: system.now().getTime() + VISIT_SECONDS * 1_000 };
  const sealed = await symmetricEncrypt({ key: keyOf(system), data: JSON.stringify(visit) });
  return Response.json(
    { url },
    { headers: { "Set-Cookie": cookieHeader(site, "oidc", sealed, VISIT_SECONDS) } },
  );
}

export async function finishOidc(services: Services, { url, headers }: Request): Promise<Response> {
  const { auth, site, system } = services;
  const provider = providerOf(services);
  const { search, searchParams } = new URL(url);
  const visit = await visitOf(system, headers);
  if (visit?.challenge.state !== searchParams.get("state")) return redirect(withProblem("/", "expired"), []);

  const spent = cookieHeader(site, "oidc", "", 0);
  const refuse = (problem: OidcProblem): Response => redirect(withProblem(visit.returnTo, problem), [spent]);
  if (searchParams.get("error") === "access_denied") return refuse("denied");
  const identity = await provider.finish(visit.challenge, search).catch(report);
  if (!identity) return refuse("provider_failed");
  const { invitation } = visit;
  const admitted = await admitOutsider(system, {
    identity,
    invitation,
    joinDomains: provider.joinDomains,
    mark: cookieOf(headers, "browser"),
  });
  if ("refusal" in admitted) return refuse(admitted.refusal);
  return redirect(invitation ? "/" : visit.returnTo, [
    ...(await auth.startSession(admitted.userId, headers)),
    spent,
  ]);
}

function providerOf({ oidc }: Services): OidcProvider {
  if (oidc) return oidc;
  throw new TRPCError({
    code: "NOT_FOUND",
    message: "No sign-in provider is set. Set MEMWARDEN_OIDC_ISSUER.",
  });
}

function keyOf({ secret }: System): string {
  return createHmac("sha256", secret).update("oidc").digest("hex");
}

async function visitOf(system: System, headers: Headers): Promise<Visit | undefined> {
  const visit = await symmetricDecrypt({ key: keyOf(system), data: cookieOf(headers, "oidc") ?? "" })
    .then((text) => visitSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  return visit && visit.expiresAt > system.now().getTime() ? visit : undefined;
}

function withProblem(path: string, problem: OidcProblem): string {
  const [pathname, query] = path.split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  parameters.set("signIn", problem);
  return `${pathname}?${parameters}`;
}

function redirect(path: string, cookies: string[]): Response {
  const headers = new Headers({ Location: path, "Cache-Control": "no-store" });
  for (const cookie of cookies) headers.append("Set-Cookie", cookie);
  return new Response(null, { status: 303, headers });
}

const failureSchema = z.object({ message: z.string(), error: z.string().optional() }).catch({ message: "" });

/** The library's error holds the provider's whole answer, tokens included, so only its words are logged. */
function report(failure: unknown): undefined {
  const { message, error } = failureSchema.parse(failure);
  const cause =
    failure instanceof Error && failure.cause instanceof Error ? failure.cause.message : undefined;
  log.error({ reason: [message, error, cause].filter(Boolean).join(": ") }, "the sign-in provider failed");
}
