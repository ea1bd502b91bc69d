export type ErrorCode =
  "BAD_REQUEST" | "UNAUTHORIZED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "PAYLOAD_TOO_LARGE";

/** A refusal whose message is meant for the caller: it names the cause and the remedy. */
export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** What the caller may not see gets the same answer as what does not exist. */
export function found<T>(value: T | null | undefined, noun: string): T {
  if (value == null) {
    throw new EngineError("NOT_FOUND", `No such ${noun}. Check the id, and that you have access to it.`);
  }
  return value;
}
