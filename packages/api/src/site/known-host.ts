import { isIP } from "node:net";
import { isLoopback, type Site } from "./site";

/** Names that no stranger can register: a container's or a service's, and those of a home or office network. */
const LOCAL_NAME = /^[^.]+$|\.(?:internal|local|home\.arpa)$/;

/**
 * Against DNS rebinding: a page on a stranger's name can point that name at this server, but must then send it
 * as Host. An address cannot be rebound, and the port says nothing, since a container's is mapped.
 */
export function hostProblem(site: Site, headers: Headers): string | undefined {
  const host = headers.get("host");
  if (host === null) return undefined;
  const name = /^(\[[\da-f:.]+\]|[\w.-]{1,253}?)\.?(?::\d*)?$/.exec(host.toLowerCase())?.[1];
  if (name === undefined) return "The Host header is not a name or an address. Check the proxy's settings.";
  if (isKnown(site, name)) return undefined;
  return (
    `This server does not answer to the name ${name}. If it should, set MEMWARDEN_PUBLIC_URL to the ` +
    "address that people use, or add the name to MEMWARDEN_ALLOWED_HOSTS, and restart it."
  );
}

/** The answer of an API's door to a request that `hostProblem` finds fault with. */
export function hostRefusal(site: Site, headers: Headers): Response | undefined {
  const message = hostProblem(site, headers);
  return message === undefined ? undefined : Response.json({ code: "FORBIDDEN", message }, { status: 403 });
}

function isKnown({ names, listensBeyondLoopback }: Site, name: string): boolean {
  return (
    name.startsWith("[") ||
    isIP(name) !== 0 ||
    isLoopback(name) ||
    (listensBeyondLoopback && LOCAL_NAME.test(name)) ||
    names.some((known) => (known.startsWith("*.") ? name.endsWith(known.slice(1)) : name === known))
  );
}
