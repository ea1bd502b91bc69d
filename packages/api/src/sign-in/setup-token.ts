import { createHmac } from "node:crypto";
import { type SetupState, type System, setupState } from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { constantTimeEqual } from "better-auth/crypto";
import type { Services } from "../services/services";
import { cameThroughProxy } from "../site/client-address";
import type { Site } from "../site/site";

/** It comes from the secret, so servers that share a database print the same one, and store nothing. */
function setupToken({ secret }: System): string {
  return createHmac("sha256", secret).update("setup").digest("hex").slice(0, 32);
}

/** Which token the first account needs: MEMWARDEN_INIT_TOKEN, the one printed at the start, or none. */
export function tokenNeeded(
  site: Site,
  state: SetupState,
  headers: Headers,
): "initial" | "printed" | undefined {
  if (state === "unclaimed") return "initial";
  return state === "empty" && (site.isExposed || cameThroughProxy(headers)) ? "printed" : undefined;
}

export async function requireSetupToken(
  { site, system }: Services,
  headers: Headers,
  token = "",
): Promise<void> {
  if (tokenNeeded(site, await setupState(system), headers) !== "printed") return;
  if (constantTimeEqual(token, setupToken(system))) return;
  const remedy = site.isExposed
    ? "Copy it from the server's output, or open the link that is there."
    : "Behind a proxy, set MEMWARDEN_PUBLIC_URL and restart the server, which then prints it.";
  throw new TRPCError({
    code: "FORBIDDEN",
    message: `The first account needs the setup token that the server printed at its start. ${remedy}`,
  });
}

/** What to print at the start, while a token is needed. In the link's fragment, it stays out of a proxy's log. */
export async function setupNotice(
  { settings: { HOST: host }, site, system }: Services,
  port: string,
): Promise<string> {
  if (!site.isExposed || (await setupState(system)) !== "empty") return "";
  const token = setupToken(system);
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host.replace(/^.*:.*$/, "[$&]");
  const origin = site.publicUrl?.origin ?? `http://${name}:${port}`;
  return `Setup token: ${token}\nCreate the first account at ${origin}/setup#token=${token}\n`;
}
