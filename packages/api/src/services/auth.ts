import { createHmac } from "node:crypto";
import type { PrismaClient } from "@memwarden/db";
import { betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";

/** Sign-in for the dashboard. */
export interface Auth {
  handler(request: Request): Promise<Response>;
  signedInUserId(headers: Headers): Promise<string | undefined>;
  /** Whether a browser's request comes from one of this server's own pages. */
  isOwnOrigin(headers: Headers): boolean;
}

export function createAuth(client: PrismaClient, secret: string, publicUrl: string | undefined): Auth {
  const ownOrigins = (headers: Headers | undefined): string[] => [
    ...(publicUrl ? [new URL(publicUrl).origin] : []),
    ...["http", "https"].map((protocol) => `${protocol}://${headers?.get("host")}`),
  ];
  const auth = betterAuth({
    baseURL: publicUrl ?? "http://localhost",
    secret: createHmac("sha256", secret).update("sign-in").digest("hex"),
    database: prismaAdapter(client, { provider: "postgresql" }),
    session: { modelName: "signIn" },
    // Accounts come only from setting up and from invitations, in one transaction with their membership.
    emailAndPassword: { enabled: true, disableSignUp: true },
    trustedOrigins: (request) => ownOrigins(request?.headers),
    rateLimit: { customRules: { "/sign-in/email": { window: 60, max: 20 } } },
    advanced: {
      // Left unset, NODE_ENV=test or TEST in the environment would turn the check off.
      disableOriginCheck: false,
      cookiePrefix: "memwarden",
      useSecureCookies: publicUrl?.startsWith("https:") ?? false,
    },
    telemetry: { enabled: false },
    logger: { level: "error" },
  });
  return {
    handler: auth.handler,
    signedInUserId: async (headers) => (await auth.api.getSession({ headers }))?.user.id,
    isOwnOrigin: (headers) => {
      const origin = headers.get("origin");
      return origin === null || ownOrigins(headers).includes(origin);
    },
  };
}
