import { hostname as machineName } from "node:os";
import ipaddr from "ipaddr.js";
import { z } from "zod";

// This folder imports nothing of the engine's, since every page request runs it in a bundle of its own.

export type AddressRange = ReturnType<typeof ipaddr.parseCIDR>;

/** A setting that holds several values, with commas between them. */
export function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string | undefined> {
  return z
    .string()
    .default("")
    .transform((text): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [])
    .pipe(z.array(item));
}

const addressRange = z
  .string()
  .transform((text) => (text.includes("/") ? text : `${text}/${text.includes(":") ? 128 : 32}`))
  .refine(ipaddr.isValidCIDR, "must be an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
  .transform((text) => ipaddr.parseCIDR(text));

export const siteSettings = z.object({
  HOST: z.string().default("127.0.0.1"),
  MEMWARDEN_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must look like https://memory.example.com" })
    .optional(),
  MEMWARDEN_ALLOWED_HOSTS: listOf(
    z
      .string()
      .regex(/^(?:\*\.)?[\w.-]+$/, "must be a name without a scheme or a port, such as memory.example.com"),
  ),
  MEMWARDEN_TRUSTED_PROXIES: listOf(addressRange),
});

/** Where this server stands, and by which names it may be reached. */
export interface Site {
  publicUrl: URL | undefined;
  /** Whether browsers reach it over TLS. */
  isSecure: boolean;
  listensBeyondLoopback: boolean;
  /** Whether another machine may reach it, directly or through a proxy. */
  isExposed: boolean;
  /** In lower case. One may begin with `*.`. */
  names: string[];
  trustedProxies: AddressRange[];
}

export function siteOf(settings: z.infer<typeof siteSettings>): Site {
  const { HOST, MEMWARDEN_PUBLIC_URL, MEMWARDEN_ALLOWED_HOSTS: allowed } = settings;
  const publicUrl = MEMWARDEN_PUBLIC_URL ? new URL(MEMWARDEN_PUBLIC_URL) : undefined;
  const listensBeyondLoopback = !isLoopback(HOST);
  const names = [HOST, ...allowed, ...(publicUrl ? [publicUrl.hostname] : [])];
  const isExposed = !names.every(isLoopback) || settings.MEMWARDEN_TRUSTED_PROXIES.length > 0;
  if (listensBeyondLoopback) names.push(machineName());
  return {
    publicUrl,
    isSecure: publicUrl?.protocol === "https:",
    listensBeyondLoopback,
    isExposed,
    names: names.map((name) => name.toLowerCase()),
    trustedProxies: settings.MEMWARDEN_TRUSTED_PROXIES,
  };
}

export function isLoopback(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare)
    ? ipaddr.process(bare).range() === "loopback"
    : /(?:^|\.)localhost$/i.test(bare);
}

/** An empty variable counts as unset, as Compose files and shells often leave them so. */
export function withoutEmpty(variables: Record<string, string | undefined>): object {
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
}
