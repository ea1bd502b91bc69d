import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { request as httpRequest, type IncomingMessage, type RequestOptions } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import type { Courier, Delivery, Outcome } from "@memwarden/engine";
import { Webhook } from "standardwebhooks";
import { hostOf, isPrivateHost, isPublicAddress } from "./public-address";
import type { Settings } from "./settings";

const PRIVATE =
  "The address is on a private or local network. The operator can allow that with MEMWARDEN_WEBHOOK_ALLOW_PRIVATE.";

/** Errors are told by their code alone, since their messages name the host. */
const ERRORS: Record<string, string> = {
  PRIVATE,
  ABORT_ERR: "The receiver did not answer in time.",
  ENOTFOUND: "The host's name was not found.",
  ECONNREFUSED: "The receiver refused the connection.",
  ECONNRESET: "The receiver closed the connection without an answer.",
};

interface Network {
  resolve?: (host: string) => Promise<LookupAddress[]>;
  timeoutMs?: number;
}

export function createCourier(
  settings: Pick<Settings, "MEMWARDEN_WEBHOOK_ALLOW_PRIVATE" | "MEMWARDEN_PUBLIC_URL">,
  { resolve = (host) => lookup(host, { all: true }), timeoutMs = 10_000 }: Network = {},
): Courier {
  const { MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: allowsPrivate, MEMWARDEN_PUBLIC_URL: publicUrl } = settings;
  const areAllowed = (addresses: LookupAddress[]): boolean =>
    allowsPrivate || addresses.every(({ address }) => isPublicAddress(address));

  // The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
  const checkedLookup: LookupFunction = (host, { all }, done) => {
    resolve(host).then(
      (addresses) => {
        const [first] = addresses;
        if (!first || !areAllowed(addresses))
          done(Object.assign(new Error(), { code: first ? "PRIVATE" : "ENOTFOUND" }), []);
        else if (all) done(null, addresses);
        else done(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => done(error, []),
    );
  };

  return {
    reviewUrl: publicUrl && new URL("/review", publicUrl).href,

    async refusalOf(url) {
      if (allowsPrivate) return undefined;
      const host = hostOf(url);
      if (isPrivateHost(host)) return PRIVATE;
      // A name that does not resolve now may do so later, and is checked then.
      return isIP(host) || areAllowed(await resolve(host).catch(() => [])) ? undefined : PRIVATE;
    },

    async send(delivery) {
      // An IP address is never looked up, so the lookup's check would miss it.
      if (!allowsPrivate && isPrivateHost(hostOf(delivery.url))) return { error: PRIVATE };
      return post(delivery, { lookup: checkedLookup, signal: AbortSignal.timeout(timeoutMs) }).then(
        outcomeOf,
        ({ code = "no code" }: NodeJS.ErrnoException) => ({
          error: ERRORS[code] ?? `The connection failed (${code}).`,
        }),
      );
    },
  };
}

/** Signed as Standard Webhooks specifies. The answer's body is never read, and no redirect is followed. */
function post({ url, secret, id, body }: Delivery, options: RequestOptions): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const [target, sentAt] = [new URL(url), new Date()];
    const headers = {
      "content-type": "application/json",
      "user-agent": "Memwarden",
      "webhook-id": id,
      "webhook-timestamp": Math.floor(sentAt.getTime() / 1_000),
      "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
    };
    const request = target.protocol === "https:" ? httpsRequest : httpRequest;
    request(target, { ...options, method: "POST", headers, agent: false })
      .on("response", (response) => resolve(response.destroy()))
      .on("error", reject)
      // An answer that switches protocols is neither a response nor an error.
      .on("close", () => reject({ code: "ECONNRESET" }))
      .end(body);
  });
}

function outcomeOf({ statusCode = 0, headers }: IncomingMessage): Outcome {
  if (statusCode >= 200 && statusCode < 300) return { error: null };
  const note = statusCode >= 300 && statusCode < 400 ? " Redirects are not followed." : "";
  return {
    error: `The receiver answered ${statusCode}.${note}`,
    retryAfterMs: delayOf(headers["retry-after"]),
  };
}

/** Retry-After gives seconds or a date. */
function delayOf(retryAfter = ""): number {
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1_000 : Date.parse(retryAfter) - Date.now()) || 0;
}
