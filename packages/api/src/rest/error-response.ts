import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { publicError, RateLimitError } from "../errors";

export function errorResponse(failure: unknown): Response {
  const error = publicError(failure);
  const headers = new Headers();
  if (error instanceof RateLimitError) headers.set("Retry-After", String(error.retryAfterSeconds));
  if (error.code === "UNAUTHORIZED") headers.set("WWW-Authenticate", "Bearer");
  return Response.json(
    { code: error.code, message: error.message },
    { status: getHTTPStatusCodeFromError(error), headers },
  );
}
