import { TRPCError } from "@trpc/server";
import type { Site } from "./site";

/** The origins of this server's own pages, for a request whose Host has passed `hostProblem`. */
export function ownOrigins({ publicUrl, isSecure }: Site, host: string | null | undefined): string[] {
  const origins = publicUrl ? [publicUrl.origin] : [];
  // Whoever is on the network can forge the plain twin of a secure address.
  if (!host || (isSecure && host === publicUrl?.host)) return origins;
  return [...origins, `http://${host}`, `https://${host}`];
}

/**
 * Against request forgery, wherever a cookie is taken or given. A browser names the page behind every POST
 * in Origin. For a link or an image it has the other two headers. A request with none is no browser's.
 */
export function requireOwnOrigin(site: Site, headers: Headers): void {
  const from = headers.get("origin") ?? URL.parse(headers.get("referer") ?? "")?.origin;
  const isOwn =
    from === undefined
      ? ["same-origin", "none", null].includes(headers.get("sec-fetch-site"))
      : ownOrigins(site, headers.get("host")).includes(from);
  if (isOwn) return;
  throw new TRPCError({
    code: "FORBIDDEN",
    message: "This request came from another site. Behind a proxy, set MEMWARDEN_PUBLIC_URL.",
  });
}
