import { isDatabaseUnavailable, isDiskFull } from "@memwarden/db";
import { EngineError } from "@memwarden/engine";
import { log } from "@memwarden/log";
import { TRPCError } from "@trpc/server";
import { type core, ZodError } from "zod";

const ISSUES_SHOWN = 3;

export class RateLimitError extends TRPCError {
  constructor(
    limit: string,
    readonly retryAfterSeconds: number,
  ) {
    const message = `${limit}. Try again in ${retryAfterSeconds} seconds.`;
    super({ code: "TOO_MANY_REQUESTS", message });
  }
}

/** Any failure as the caller may see it. Only a fault of the server's own is logged, and its details are kept back. */
export function publicError(error: unknown): TRPCError {
  const cause = error instanceof TRPCError ? (error.cause ?? error) : error;
  if (cause instanceof EngineError) return new TRPCError({ code: cause.code, message: cause.message });
  if (error instanceof TRPCError && error.code !== "INTERNAL_SERVER_ERROR") {
    return cause instanceof ZodError ? invalidInput(cause) : error;
  }
  if (isDatabaseUnavailable(cause)) {
    return new TRPCError({
      code: "SERVICE_UNAVAILABLE",
      message: isDiskFull(cause)
        ? "The disk that holds the database is full. Free some space on it, then try again. No restart is needed."
        : "The database cannot be reached. Try again shortly.",
    });
  }
  log.error({ err: cause }, "request failed");
  return new TRPCError({
    code: "INTERNAL_SERVER_ERROR",
    message: "The server failed. Its log has the cause.",
  });
}

function invalidInput({ issues }: ZodError): TRPCError {
  const isTooLarge = issues.some(
    (issue) => issue.code === "too_big" && ["string", "array"].includes(issue.origin),
  );
  const more = issues.length > ISSUES_SHOWN ? [`${issues.length - ISSUES_SHOWN} more problems follow.`] : [];
  const message = [...issues.slice(0, ISSUES_SHOWN).map(describe), ...more].join(" ");
  return new TRPCError({ code: isTooLarge ? "PAYLOAD_TOO_LARGE" : "BAD_REQUEST", message });
}

function describe(issue: core.$ZodIssue): string {
  const { path, message } = issue;
  const field = path.length > 0 ? `"${path.join(".")}"` : "The body";
  // A schema's own message names its remedy. Zod's does not.
  if (issue.code === "too_big" && /^Too big: expected (string|array)/.test(message)) {
    const excess = issue.origin === "string" ? "characters. Shorten it" : "items. Send fewer at a time";
    return `${field} holds at most ${issue.maximum} ${excess}.`;
  }
  return message.endsWith("received undefined") ? `${field} is required.` : `${field}: ${message}.`;
}
