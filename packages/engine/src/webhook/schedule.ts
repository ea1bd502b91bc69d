import { DAY_MS } from "../time";

const MINUTE_MS = 60_000;
const RETRY_MS = { first: 30_000, longest: 60 * MINUTE_MS };
/** Far longer than a delivery may take. If its server dies, another tries again after this. */
const LEASE_MS = 2 * MINUTE_MS;

export function nextDigestAt(deliveredAt: Date, digestMinutes: number): Date {
  return new Date(deliveredAt.getTime() + digestMinutes * MINUTE_MS);
}

/** The pause doubles with each failure. A receiver can ask for a longer one, of up to a day. */
export function nextTryAt(now: Date, failures: number, retryAfterMs = 0): Date {
  const backoff = Math.min(RETRY_MS.first * 2 ** (failures - 1), RETRY_MS.longest);
  return new Date(now.getTime() + Math.max(backoff, Math.min(retryAfterMs, DAY_MS)));
}

export function leaseEnd(now: Date): Date {
  return new Date(now.getTime() + LEASE_MS);
}
