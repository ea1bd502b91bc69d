import { TRPCError } from "@trpc/server";
import type { Services } from "../services/services";
import { ownOrigins } from "../site/own-origin";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * A browser must come from the public URL, or from this port on loopback. Matching the Host header
 * is not enough: a page that rebinds its own name to this server's address sends both alike.
 */
export function requireKnownOrigin({ site }: Services, headers: Headers): void {
  const origin = headers.get("origin");
  if (origin === null) return;
  const port = /:\d+$/.exec(headers.get("host") ?? "")?.[0] ?? "";
  if (LOOPBACK.some((name) => ownOrigins(site, name + port).includes(origin))) return;
  throw new TRPCError({
    code: "FORBIDDEN",
    message: "This Origin may not use MCP. Send none, or set MEMWARDEN_PUBLIC_URL if it is the server's own.",
  });
}
