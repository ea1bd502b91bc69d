import type { OutsideIdentity } from "@memwarden/engine";
import * as client from "openid-client";
import { z } from "zod";
import type { OidcSettings } from "./oidc-settings";

const TIMEOUT_SECONDS = 10;

/** What the browser keeps while it is at the provider, and the answer is checked against. */
export const challengeSchema = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  redirectUri: z.string(),
});
export type Challenge = z.infer<typeof challengeSchema>;

export interface OidcProvider {
  /** For the button. */
  name: string;
  joinDomains: string[];
  begin(redirectUri: string): Promise<{ url: string; challenge: Challenge }>;
  /** Who the provider says it is, given the query with which it sent the browser back. */
  finish(challenge: Challenge, query: string): Promise<OutsideIdentity>;
}

const profileSchema = z.object({
  email: z.string().optional().catch(undefined),
  // Some providers send it as text.
  email_verified: z.union([z.boolean(), z.stringbool()]).optional().catch(false),
  name: z.string().optional().catch(undefined),
});

export function createOidcProvider(settings: OidcSettings): OidcProvider | undefined {
  if (!settings.MEMWARDEN_OIDC_ISSUER) return undefined;
  const issuer = new URL(settings.MEMWARDEN_OIDC_ISSUER);
  return {
    name: settings.MEMWARDEN_OIDC_NAME ?? issuer.hostname,
    joinDomains: settings.MEMWARDEN_OIDC_JOIN_DOMAINS,

    async begin(redirectUri) {
      const [state, nonce, verifier] = [
        client.randomState(),
        client.randomNonce(),
        client.randomPKCECodeVerifier(),
      ];
      const url = client.buildAuthorizationUrl(await discover(issuer, settings), {
        redirect_uri: redirectUri,
        scope: "openid email profile",
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
      });
      return { url: url.href, challenge: { state, nonce, verifier, redirectUri } };
    },

    async finish({ state, nonce, verifier, redirectUri }, query) {
      const configuration = await discover(issuer, settings);
      const tokens = await client.authorizationCodeGrant(configuration, new URL(query, redirectUri), {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      });
      const claims = tokens.claims();
      if (!claims) throw new Error("The provider sent no ID token.");
      const isEnough =
        (claims.email && "email_verified" in claims) || !configuration.serverMetadata().userinfo_endpoint;
      const more = isEnough ? {} : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
      // An address is only ever taken together with what the same answer says of it.
      const profile = profileSchema.parse("email" in more ? more : claims);
      const isVerified = profile.email_verified ?? settings.MEMWARDEN_OIDC_TRUST_EMAIL;
      return {
        issuer: claims.iss,
        subject: claims.sub,
        verifiedEmail: isVerified ? profile.email : undefined,
        name: profile.name,
      };
    },
  };
}

/** At each sign-in and never at the start, so that a provider that is down stops nothing else. */
function discover(issuer: URL, settings: OidcSettings): Promise<client.Configuration> {
  const { MEMWARDEN_OIDC_CLIENT_ID: id = "", MEMWARDEN_OIDC_CLIENT_SECRET: secret } = settings;
  const authenticate: client.ClientAuth = (provider, ...rest) => {
    const takesPost = provider.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    return (takesPost ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(provider, ...rest);
  };
  return client.discovery(issuer, id, undefined, authenticate, {
    timeout: TIMEOUT_SECONDS,
    execute: [
      client.enableNonRepudiationChecks,
      ...(issuer.protocol === "http:" ? [client.allowInsecureRequests] : []),
    ],
  });
}
