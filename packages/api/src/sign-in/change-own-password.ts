import { browserMark, changePassword, forgiveAttempt, passwordOf } from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import type { Services } from "../services/services";
import { newPassword } from "./new-password";
import { knownBrowserCookie, throttle } from "./password-attempt";
import { readInput } from "./read-input";

const passwords = z.object({ currentPassword: z.string().max(1_000), newPassword });

/** By the session's cookie alone: a token, which any program on a laptop may hold, changes no password. */
export async function changeOwnPassword(services: Services, request: Request): Promise<Response> {
  const { auth, site, system } = services;
  const userId = await auth.signedInUserId(request.headers);
  if (!userId) throw new TRPCError({ code: "UNAUTHORIZED", message: "You are signed out. Sign in again." });
  const input = await readInput(request, passwords);
  const { email, hash } = await passwordOf(system, userId);

  const { attempt } = await throttle(services, request.headers, email);
  if (!(await verifyPassword({ hash, password: input.currentPassword })))
    throw new TRPCError({ code: "FORBIDDEN", message: "That is not your current password. Try again." });
  await forgiveAttempt(system, attempt);
  await changePassword(system, { userId, from: hash, to: await hashPassword(input.newPassword) });

  const cookies = [
    ...(await auth.startSession(userId, request.headers)),
    knownBrowserCookie(site, await browserMark(system, email)),
  ];
  return Response.json({}, { headers: cookies.map((cookie): [string, string] => ["Set-Cookie", cookie]) });
}
