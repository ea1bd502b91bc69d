import { LIMITS } from "@memwarden/formats/limits";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { RateLimitError } from "../errors";

interface Rate {
  /** Throws once this caller has used up the minute's allowance. */
  spend(caller: string): Promise<void>;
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
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return {
    async spend(caller) {
      await limiter.consume(caller).catch(({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.max(1, Math.ceil(msBeforeNext / 1_000));
        throw new RateLimitError(`${who} may make ${points} ${what} a minute`, seconds);
      });
    },
  };
}
