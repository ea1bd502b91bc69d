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
  return causesOf(error).some(
    ({ code, kind, message }) =>
      [...CODES, SOCKET_CODES].some((pattern) => pattern.test(String(code))) ||
      ADAPTER_KINDS.test(String(kind)) ||
      MESSAGES.test(String(message)),
  );
}

/** Whether it is unavailable for want of space. */
export function isDiskFull(error: unknown): boolean {
  return causesOf(error).some(({ code }) => code === "53100");
}

/** An error, and all that it wraps. */
function causesOf(error: unknown): Record<string, unknown>[] {
  if (typeof error !== "object" || error === null) return [];
  const fields = error as Record<string, unknown>;
  return [fields, ...[fields.cause, fields.meta, fields.driverAdapterError].flatMap(causesOf)];
}
