import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export interface Claims {
  sub: string;
  email?: string;
  email_verified?: boolean;
  name?: string;
}

/** A real OpenID provider on loopback. In place of a form, it signs in whoever `person` is, or refuses. */
export async function startOidcProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { client_id: "memwarden", client_secret: "a secret + with = odd/signs" };
  const state: { person?: Claims; isDown?: boolean } = {};

  /** Apart from the start, since the server's own address may not be known until it has the issuer's. */
  function register(origin: string) {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${origin}/api/auth/oidc/callback`] }],
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      jwks: { keys: [key] },
      cookies: { keys: ["for tests"] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...state.person, sub }) }),
    });
    const answer = provider.callback();
    server.on("request", async (request, response) => {
      if (state.isDown) return void response.writeHead(502).end();
      if (!request.url?.startsWith("/interaction/")) return answer(request, response);
      if (!state.person) return provider.interactionFinished(request, response, { error: "access_denied" });
      const accountId = state.person.sub;
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope("openid email profile");
      const consent = { grantId: await grant.save() };
      await provider.interactionFinished(request, response, { login: { accountId }, consent });
    });
  }

  const settings = {
    MEMWARDEN_OIDC_ISSUER: issuer,
    MEMWARDEN_OIDC_CLIENT_ID: client.client_id,
    MEMWARDEN_OIDC_CLIENT_SECRET: client.client_secret,
    MEMWARDEN_OIDC_NAME: "Acme ID",
  };
  return { issuer, settings, state, register, close: () => server.close().closeAllConnections() };
}
