import { MemwardenError } from "./memwarden-error";

/** The JSON of a successful answer. Any other answer is thrown. */
export function readAnswer({ ok, status, headers }: Response, text: string, url: string): unknown {
  const body = parseObject(text);
  if (ok && body) return body;

  const details = { status, retryAfterMs: parseRetryAfter(headers.get("Retry-After")) };
  if (typeof body?.code === "string" && typeof body.message === "string") {
    throw new MemwardenError(body.code, body.message, details);
  }
  const location = headers.get("Location");
  const message = location
    ? `${url} redirects to ${location}. Set the URL to the server's own address.`
    : `${url} answered ${status} with something other than Memwarden's JSON. Check the URL, and any proxy in between.`;
  throw new MemwardenError("BAD_RESPONSE", message, details);
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return typeof body === "object" && body !== null ? (body as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The header is in seconds, or a date. */
function parseRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1_000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
