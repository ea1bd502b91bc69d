const CODES = [
  /^P10(00|01|02|03|08|11|17)$|^P20(24|37)$/, // Prisma: cannot connect, or no connection left
  /^08(?!P01)\w{3}$|^57P0[1-4]$|^53[13]00$|^58030$/, // SQLSTATE: connection, shutdown, full or failing disk
];
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
// These have no code: pg raises the first four, Prisma the fifth, and the embedded database the last.
const MESSAGES =
  /^(Connection terminated|timeout expired|Client (has encountered a connection error|was closed)|Cannot use a pool after|Transaction API error: Unable to start a transaction|The embedded database has stopped)/;
// Socket errors that Prisma's adapter passes on as they are.
const SOCKET_CODES = /^(EPIPE|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT)$/;

/** Whether the database could not be reached, as opposed to having refused the query. */
export function isDatabaseUnavailable(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const { code, kind, message, cause, meta, driverAdapterError } = error as Record<string, unknown>;
  return (
    [...CODES, SOCKET_CODES].some((pattern) => pattern.test(String(code))) ||
    ADAPTER_KINDS.test(String(kind)) ||
    MESSAGES.test(String(message)) ||
    [cause, meta, driverAdapterError].some(isDatabaseUnavailable)
  );
}
