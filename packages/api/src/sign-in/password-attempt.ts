import { type Attempt, beginAttempt, browserMark } from "@memwarden/engine";
import { RateLimitError } from "../errors";
import type { Services } from "../services/services";
import { clientAddress } from "../site/client-address";
import type { Site } from "../site/site";
import { cookieHeader, cookieOf } from "./cookies";

const YEAR_SECONDS = 365 * 86_400;

/** Comes before any password is tried. `mark` is the account's `browserMark` at that moment. */
export async function throttle(
  { site, system }: Services,
  headers: Headers,
  email: string,
): Promise<{ attempt: Attempt; mark: string }> {
  const mark = await browserMark(system, email);
  const attempt = await beginAttempt(system, {
    email,
    address: clientAddress(site, headers),
    isKnownBrowser: cookieOf(headers, "browser") === mark,
  });
  if ("waitSeconds" in attempt) throw new RateLimitError("Too many failed sign-ins", attempt.waitSeconds);
  return { attempt, mark };
}

export function knownBrowserCookie(site: Site, mark: string): string {
  return cookieHeader(site, "browser", mark, YEAR_SECONDS);
}
