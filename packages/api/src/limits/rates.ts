import { LIMITS } from "@memwarden/formats/limits";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { RateLimitError } from "../errors";

interface Rate {
  limiter: RateLimiterMemory;
  rule: string;
}

/** Each server counts by itself. */
export type Rates = Partial<Record<"key" | "dashboard" | "erasures", Rate>>;

/** With 0 for each key, nothing is counted. */
export function createRates(forEachKey: number): Rates {
  if (forEachKey === 0) return {};
  return {
    key: rate(forEachKey, "This key", "requests"),
    dashboard: rate(Math.max(forEachKey, LIMITS.dashboardCallsAMinute), "A signed-in person", "calls"),
    erasures: rate(LIMITS.erasuresAMinute, "Anyone but a lead", "erasures"),
  };
}

function rate(points: number, who: string, what: string): Rate {
  return {
    limiter: new RateLimiterMemory({ points, duration: 60 }),
    rule: `${who} may make ${points} ${what} a minute`,
  };
}

/**
 * Throws once this caller has used up the minute's allowance. It is no method of a rate: the built server makes
 * the rates in another copy of this module, whose errors a route would not know, and would answer with a 500.
 */
export async function spend(rate: Rate | undefined, caller: string): Promise<void> {
  await rate?.limiter.consume(caller).catch(({ msBeforeNext }: RateLimiterRes) => {
    throw new RateLimitError(rate.rule, Math.max(1, Math.ceil(msBeforeNext / 1_000)));
  });
}
