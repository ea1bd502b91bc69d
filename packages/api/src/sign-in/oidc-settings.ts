import { z } from "zod";
import { isLoopback, listOf } from "../site/site";

const ISSUER = "must look like https://login.example.com. Only loopback may do without TLS";

export const oidcSettings = z.object({
  MEMWARDEN_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: ISSUER, abort: true })
    .refine((url) => url.startsWith("https:") || isLoopback(new URL(url).hostname), ISSUER)
    .optional(),
  MEMWARDEN_OIDC_CLIENT_ID: z.string().optional(),
  MEMWARDEN_OIDC_CLIENT_SECRET: z.string().optional(),
  MEMWARDEN_OIDC_NAME: z.string().optional(),
  MEMWARDEN_OIDC_JOIN_DOMAINS: listOf(
    z.string().regex(/^[\w-]+(?:\.[\w-]+)+$/, "must be a domain, such as example.com"),
  ),
  MEMWARDEN_OIDC_TRUST_EMAIL: z.stringbool({ error: "must be true or false" }).default(false),
});
export type OidcSettings = z.infer<typeof oidcSettings>;

export function isOidcWhole(settings: OidcSettings): boolean {
  const { MEMWARDEN_OIDC_ISSUER, MEMWARDEN_OIDC_CLIENT_ID, MEMWARDEN_OIDC_CLIENT_SECRET } = settings;
  const parts = [MEMWARDEN_OIDC_ISSUER, MEMWARDEN_OIDC_CLIENT_ID, MEMWARDEN_OIDC_CLIENT_SECRET];
  return parts.every(Boolean) || !parts.some(Boolean);
}
