import { TRPCError } from "@trpc/server";

const MAX_LENGTH = 200;

function shortHeader(headers: Headers, name: string): string | undefined {
  const value = headers.get(name)?.trim();
  if (value && value.length > MAX_LENGTH) {
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: `${name} is over ${MAX_LENGTH} characters. Shorten it.`,
    });
  }
  return value || undefined;
}

export function idempotencyKeyOf(headers: Headers): string | undefined {
  return shortHeader(headers, "Idempotency-Key");
}

/** Percent-encoded, since a header cannot hold Chinese. */
export function triggerOf(headers: Headers): string | undefined {
  const encoded = shortHeader(headers, "X-Memwarden-Trigger");
  try {
    return encoded && decodeURIComponent(encoded).replace(/\p{Cc}/gu, " ");
  } catch {
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "X-Memwarden-Trigger has a broken escape. Percent-encode it as UTF-8.",
    });
  }
}
