import { createHmac } from "node:crypto";
import type { PrismaClient } from "@memwarden/db";
import { type BetterAuthPlugin, betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { z } from "zod";
import type { Site } from "../site/site";

/** Passwords and sessions. It guards nothing: requests come to it through `handleAuth`. */
export interface Auth {
  handler(request: Request): Promise<Response>;
  signedInUserId(headers: Headers): Promise<string | undefined>;
  /** Signs in a person who has proved who they are by other means. Answers with the cookies to set. */
  startSession(userId: string, headers: Headers): Promise<string[]>;
}

const sessions = {
  id: "sessions",
  endpoints: {
    startSession: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ userId: z.string() }) },
      async (ctx) => {
        const user = await ctx.context.internalAdapter.findUserById(ctx.body.userId);
        if (!user) throw new Error("The person to sign in is gone.");
        await setSessionCookie(ctx, {
          user,
          session: await ctx.context.internalAdapter.createSession(user.id),
        });
      },
    ),
  },
} satisfies BetterAuthPlugin;

export function createAuth(client: PrismaClient, secret: string, site: Site): Auth {
  const auth = betterAuth({
    baseURL: site.publicUrl?.origin ?? "http://localhost",
    secret: createHmac("sha256", secret).update("sign-in").digest("hex"),
    database: prismaAdapter(client, { provider: "postgresql" }),
    session: { modelName: "signIn" },
    // Accounts come only from setting up and from invitations, in one transaction with their membership.
    emailAndPassword: { enabled: true, disableSignUp: true },
    plugins: [sessions],
    // Its own limit is for one server only, and believes X-Forwarded-For.
    rateLimit: { enabled: false },
    advanced: {
      // Every door has the one check, `requireOwnOrigin`.
      disableCSRFCheck: true,
      // Left unset, NODE_ENV=test or TEST in the environment would let a sign-in lead to another site.
      disableOriginCheck: false,
      cookiePrefix: "memwarden",
      useSecureCookies: site.isSecure,
      ipAddress: { disableIpTracking: true },
    },
    telemetry: { enabled: false },
    logger: { level: "error" },
  });
  return {
    handler: auth.handler,
    signedInUserId: async (headers) => (await auth.api.getSession({ headers }))?.user.id,
    startSession: async (userId, headers) =>
      (
        await auth.api.startSession({ body: { userId }, headers, returnHeaders: true })
      ).headers.getSetCookie(),
  };
}
