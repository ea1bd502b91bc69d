import type { RequestListener } from "node:http";
import ipaddr from "ipaddr.js";
import type { Site } from "./site";

/** A route cannot see the socket, and a client writes what it likes in X-Forwarded-For, so the truth goes last. */
export function notePeer(listener: RequestListener): RequestListener {
  return (request, response) => {
    const { headers, socket } = request;
    headers["x-forwarded-for"] = [headers["x-forwarded-for"] ?? [], socket.remoteAddress ?? "unknown"]
      .flat()
      .join(", ");
    listener(request, response);
  };
}

function hopsOf(headers: Headers): string[] {
  return headers.get("x-forwarded-for")?.match(/[^\s,]+/g) ?? [];
}

export function cameThroughProxy(headers: Headers): boolean {
  return hopsOf(headers).length > 1 || headers.has("forwarded") || headers.has("x-real-ip");
}

/** The nearest hop that is no trusted proxy. IPv6 counts by network, since one machine has a whole /64. */
export function clientAddress({ trustedProxies }: Site, headers: Headers): string {
  let client = "unknown";
  for (const hop of hopsOf(headers).reverse()) {
    const withoutPort = hop.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
    if (!ipaddr.isValid(withoutPort)) break;
    const address = ipaddr.process(withoutPort);
    client = address.toByteArray().slice(0, 8).join(".");
    if (!trustedProxies.some((range) => range[0].kind() === address.kind() && address.match(range))) break;
  }
  return client;
}
