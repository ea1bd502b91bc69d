import { parseCookies } from "better-auth/cookies";
import type { Site } from "../site/site";

/** Our own cookies, beside the session's. Only the sign-in routes are sent them. */
type Name = "browser" | "oidc";

export function cookieHeader({ isSecure }: Site, name: Name, value: string, seconds: number): string {
  const attributes = `Max-Age=${seconds}; Path=/api/auth; HttpOnly; SameSite=Lax${isSecure ? "; Secure" : ""}`;
  return `memwarden.${name}=${value}; ${attributes}`;
}

export function cookieOf(headers: Headers, name: Name): string | undefined {
  return parseCookies(headers.get("cookie") ?? "").get(`memwarden.${name}`);
}
