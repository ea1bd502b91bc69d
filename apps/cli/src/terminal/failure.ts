import { MemwardenError } from "@memwarden/client";

export const EXIT = { failed: 1, usage: 2, denied: 3, unavailable: 4, turnedAway: 5, missing: 6 } as const;

export const EXIT_CODES_HELP = `
Exit codes:
  0  done
  1  failed on this machine, as with a damaged config file; --strict found something; or verify or doctor failed
  2  wrong usage or input
  3  not logged in, or not allowed
  4  the server is unreachable, failing or over its rate limit
  5  the gate turned the write away, or a document could not be added
  6  not found, or already decided`;

/** A failure that the command itself notices. */
export class Failure extends Error {
  readonly kind: keyof typeof EXIT;

  constructor(kind: keyof typeof EXIT, message: string) {
    super(message);
    this.kind = kind;
  }
}

const CODES = {
  failed: "FAILED",
  usage: "BAD_INPUT",
  denied: "UNAUTHORIZED",
  unavailable: "UNREACHABLE",
  turnedAway: "REFUSED",
  missing: "NOT_FOUND",
};

export function describeFailure(error: unknown): { code: string; message: string; exitCode: number } {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof MemwardenError) return { code: error.code, message, exitCode: exitCodeOf(error) };
  const kind = error instanceof Failure ? error.kind : "failed";
  return { code: CODES[kind], message, exitCode: EXIT[kind] };
}

export function hasStatus(error: unknown, status: number): error is MemwardenError {
  return error instanceof MemwardenError && error.status === status;
}

function exitCodeOf({ code, status }: MemwardenError): number {
  if (code === "BAD_RESPONSE") return EXIT.unavailable;
  if (code === "BAD_INPUT" || status === 400 || status === 413) return EXIT.usage;
  if (status === 401 || status === 403) return EXIT.denied;
  return status === 404 || status === 409 ? EXIT.missing : EXIT.unavailable;
}
