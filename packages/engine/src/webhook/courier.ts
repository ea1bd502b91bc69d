import type { System } from "../context";
import { EngineError } from "../errors";

export interface Delivery {
  url: string;
  secret: string;
  /** The same for every try of one message, so that a receiver can drop repeats. */
  id: string;
  body: string;
}

/** An error is shown to leads, so it holds neither the address nor anything that the receiver wrote. */
export type Outcome = { error: null } | { error: string; retryAfterMs?: number };

/** Carries messages out of the server. Never call it inside a transaction. */
export interface Courier {
  /** Why nothing may be sent to an address, if that is so. */
  refusalOf(url: string): Promise<string | undefined>;
  send(delivery: Delivery): Promise<Outcome>;
  /** The review queue's address, when the server knows its own. */
  reviewUrl?: string;
}

export function courierOf({ courier }: System): Courier {
  if (!courier) throw new EngineError("CONFLICT", "This server cannot send webhooks.");
  return courier;
}
