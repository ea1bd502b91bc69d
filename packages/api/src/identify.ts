import { type Actor, authenticate, signedInActor } from "@memwarden/engine";
import { currentRequest } from "@memwarden/log";
import { TRPCError } from "@trpc/server";
import { spend } from "./limits/rates";
import type { Services } from "./services/services";
import { requireOwnOrigin } from "./site/own-origin";

/** Each browser tab names its team, so a tab on the demo can never write to the real one. */
const TEAM_HEADER = "x-memwarden-team";

export function bearerOf(headers: Headers): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

export async function identifyByKey({ system, rates }: Services, secret: string | undefined): Promise<Actor> {
  if (!secret) {
    const message = 'No key was sent. Add the header "Authorization: Bearer <agent key or personal token>".';
    throw new TRPCError({ code: "UNAUTHORIZED", message });
  }
  const actor = await authenticate(system, secret);
  noteCaller(actor);
  await spend(rates.key, actor.keyId ?? actor.id);
  return actor;
}

export async function identifyByCookie(
  { system, auth, site, rates }: Services,
  headers: Headers,
): Promise<Actor> {
  requireOwnOrigin(site, headers);
  const userId = await auth.signedInUserId(headers);
  const actor = userId && (await signedInActor(system, userId, headers.get(TEAM_HEADER) ?? undefined));
  if (actor) {
    noteCaller(actor);
    await spend(rates.dashboard, actor.id);
    return actor;
  }
  throw new TRPCError({
    code: "UNAUTHORIZED",
    message: "You are not signed in to this team. Sign in again.",
  });
}

/** For the request's line in the log. */
export function noteCaller(actor: Actor): Actor {
  const request = currentRequest.getStore();
  if (request) request.caller = { callerId: actor.id, teamId: actor.teamId, keyId: actor.keyId };
  return actor;
}
