import { pathOf, queryOf, serverUrl } from "./address";
import { MemwardenError } from "./memwarden-error";
import { readAnswer } from "./read-answer";
import { withRetries } from "./retry";

export interface ClientOptions {
  /** `MEMWARDEN_URL` by default, or else http://127.0.0.1:7420. */
  url?: string;
  /** An agent key or a personal token; `MEMWARDEN_KEY` by default. */
  key?: string;
  /** For each attempt; 30 seconds by default. */
  timeoutMs?: number;
  /** The longest `Retry-After` that is waited out. By default `timeoutMs` if that is given, or else the rate limit's minute. */
  maxWaitMs?: number;
  /** Attempts after the first; 2 by default. */
  retries?: number;
  /** What prompts this client's calls. It is stamped on writes, traces and audit events. */
  trigger?: string;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface CallOptions {
  /** Ends the whole call, retries included. */
  signal?: AbortSignal;
  /** Give your own to make a call safe to repeat later, even from another process. */
  idempotencyKey?: string;
  trigger?: string;
}

interface Call extends CallOptions {
  id?: string;
  input?: object;
  /** The server keeps no copy of a secret, so a repeat would make a second one. */
  answersWithSecret?: boolean;
  /** It takes as long as its own budget allows, and is never repeated. */
  isJob?: boolean;
  /** The body, in place of JSON. The input then goes in the query string. */
  zip?: Uint8Array;
  answersWithZip?: boolean;
}

const ZIP = "application/zip";
const RATE_WINDOW_MS = 60_000;
const JOB_TIMEOUT_MS = 3_700_000;

export class Transport {
  readonly url: string;
  // Truly private, so that logging a client does not print its key.
  readonly #key: string | undefined;
  readonly #options: ClientOptions;
  readonly #timeoutMs: number;
  readonly #maxWaitMs: number;

  constructor(options: ClientOptions) {
    const env = globalThis.process?.env ?? {};
    this.url = serverUrl(options.url ?? (env.MEMWARDEN_URL || "http://127.0.0.1:7420"));
    this.#key = (options.key ?? env.MEMWARDEN_KEY)?.trim();
    this.#options = options;
    // Timers take only whole numbers of 31 bits.
    this.#timeoutMs = Math.min(Math.ceil(options.timeoutMs ?? 30_000), 2 ** 31 - 1);
    this.#maxWaitMs = options.maxWaitMs ?? options.timeoutMs ?? RATE_WINDOW_MS;
    if (!(this.#timeoutMs > 0)) throw new MemwardenError("BAD_INPUT", '"timeoutMs" must be above 0.');
    if (/[^!-~]/.test(this.#key ?? "")) {
      throw new MemwardenError("BAD_INPUT", "The key holds a space or a stray character. Copy it again.");
    }
  }

  async send<Answer>(method: "GET" | "POST" | "PUT", route: string, call: Call = {}): Promise<Answer> {
    const {
      id,
      input,
      signal,
      answersWithSecret,
      isJob,
      zip,
      answersWithZip,
      trigger = this.#options.trigger,
    } = call;
    const isRead = method === "GET";
    const address = `${this.url}/api/v1${pathOf(route, id)}${isRead || zip ? queryOf(input) : ""}`;

    const headers: Record<string, string> = { Accept: answersWithZip ? ZIP : "application/json" };
    if (this.#key) headers.Authorization = `Bearer ${this.#key}`;
    if (trigger) headers["X-Memwarden-Trigger"] = headerText(trigger);
    if (!isRead) headers["Content-Type"] = zip ? ZIP : "application/json";
    if (!isRead && !answersWithSecret) {
      headers["Idempotency-Key"] = headerText(call.idempotencyKey || crypto.randomUUID());
    }

    const body = (zip as Uint8Array<ArrayBuffer> | undefined) ?? JSON.stringify(input ?? {});
    const init = { method, headers, body: isRead ? undefined : body };
    const retries = answersWithSecret || isJob ? 0 : (this.#options.retries ?? 2);
    const policy = { retries, maxWaitMs: this.#maxWaitMs, signal };
    const timeoutMs = isJob ? Math.max(this.#timeoutMs, JOB_TIMEOUT_MS) : this.#timeoutMs;
    return (await withRetries(
      () => this.#attempt(address, init, { callers: signal, timeoutMs, answersWithZip }),
      policy,
    )) as Answer;
  }

  async #attempt(
    address: string,
    init: RequestInit,
    {
      callers,
      timeoutMs,
      answersWithZip,
    }: { callers?: AbortSignal; timeoutMs: number; answersWithZip?: boolean },
  ): Promise<unknown> {
    const send = this.#options.fetch ?? fetch;
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = callers ? AbortSignal.any([callers, timeout]) : timeout;
    let response: Response;
    let text: string;
    try {
      signal.throwIfAborted();
      // Following a redirect would turn a POST into a GET.
      response = await send(address, { ...init, signal, redirect: "manual" });
      if (answersWithZip && response.ok && response.headers.get("Content-Type") === ZIP)
        return new Uint8Array(await response.arrayBuffer());
      text = await response.text();
    } catch (cause) {
      if (callers?.aborted) {
        throw new MemwardenError("ABORTED", `The call was stopped before ${this.url} answered.`, { cause });
      }
      if (timeout.aborted) {
        const message = `${this.url} did not answer within ${timeoutMs} ms. Check the server, or allow more time.`;
        throw new MemwardenError("TIMEOUT", message, { cause });
      }
      const message = `Cannot reach Memwarden at ${this.url} (${rootCause(cause)}). Start the server, or correct the URL.`;
      throw new MemwardenError("UNREACHABLE", message, { cause });
    }
    return readAnswer(response, text, this.url);
  }
}

function headerText(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}

/** `fetch` only says "fetch failed", and wraps what happened. */
function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? rootCause(inner) : error.message;
}
