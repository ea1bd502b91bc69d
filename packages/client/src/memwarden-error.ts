interface Details extends ErrorOptions {
  status?: number;
  retryAfterMs?: number;
}

export class MemwardenError extends Error {
  override readonly name: string = "MemwardenError";
  /** The server's code, or the client's own: `UNREACHABLE`, `TIMEOUT`, `ABORTED`, `BAD_RESPONSE`, `BAD_INPUT`. */
  readonly code: string;
  /** The HTTP status. There is none when no answer came. */
  readonly status: number | undefined;
  /** How long the server asked the caller to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(code: string, message: string, { status, retryAfterMs, ...options }: Details = {}) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}
