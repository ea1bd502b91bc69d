import { MemwardenError } from "../memwarden-error";
import type { Reason, WriteOutcome, WriteResult } from "../types/memories";

/** The gate did not keep a value as it was put, so `get` will not return it. */
export class PutRefusedError extends MemwardenError {
  override readonly name = "PutRefusedError";
  readonly outcome: WriteOutcome;
  readonly reasons: Reason[];

  constructor(path: string[], { outcome, reasons }: WriteResult) {
    const why = reasons.map(({ code, message }) => `${code}: ${message}`).join(" ");
    super("PUT_REFUSED", `Memwarden did not keep ${JSON.stringify(path)} as it was put. ${why}`);
    this.outcome = outcome;
    this.reasons = reasons;
  }
}
