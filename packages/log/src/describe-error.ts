/** A fault whose message is written for whoever runs the server. It holds nobody's text, so the log keeps it. */
export class OperatorError extends Error {
  override readonly name = "OperatorError";
}

export interface DescribedError {
  type: string;
  code?: string;
  message?: string;
  status?: number;
  syscall?: string;
  model?: string;
  constraint?: string;
  stack?: string[];
  cause?: DescribedError;
}

const MAX_CAUSES = 4;
const MAX_FRAMES = 12;
/** SQLSTATEs whose messages quote no value: connection, state, deadlock, resources, shutdown, disk and schema. */
const QUOTES_NOTHING = /^(?:(?:08|25|40|53|57|58)\w{3}|42P01|42703|42501)$/;

/**
 * An error without its message. Prisma's, PostgreSQL's, zod's, `JSON.parse`'s and a model's all quote
 * what they were given, so only names, codes and places in the code are kept.
 */
export function describeError(error: unknown, depth = 0): DescribedError {
  if (typeof error !== "object" || error === null) return { type: typeof error };
  const fields = fieldsOf(error);
  const meta = fieldsOf(fields.meta);
  const code = identifier(fields.originalCode ?? fields.code ?? fields.digest);
  const message = fields.originalMessage ?? fields.message;
  const isSafe = fields.name === "OperatorError" || QUOTES_NOTHING.test(code ?? "");
  const cause = fields.cause ?? meta.driverAdapterError;
  return {
    type: identifier(fields.name ?? fields.kind) ?? "Error",
    code,
    message: isSafe ? String(message) : undefined,
    status: typeof fields.statusCode === "number" ? fields.statusCode : undefined,
    syscall: identifier(fields.syscall),
    model: identifier(meta.modelName),
    constraint: identifier(fieldsOf(fields.constraint).index ?? fields.constraint),
    stack: framesOf(fields),
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function identifier(value: unknown): string | undefined {
  return typeof value === "string" && /^[\w.]{1,64}$/.test(value) ? value : undefined;
}

/** A stack opens with the message, whose own lines may look like frames. */
function framesOf({ stack, message }: Record<string, unknown>): string[] | undefined {
  if (typeof stack !== "string" || typeof message !== "string" || !stack.includes(message)) return undefined;
  return stack
    .slice(stack.indexOf(message) + message.length)
    .split("\n")
    .filter((line) => line.startsWith("    at "))
    .slice(0, MAX_FRAMES)
    .map((line) => line.slice("    at ".length));
}
