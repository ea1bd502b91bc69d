import { type Context, maskInput, restoreAnswer } from "@memwarden/engine";
import { type AnyProcedure, initTRPC } from "@trpc/server";
import { z } from "zod";

// Masking is the default. A router or a procedure is left out only by being named here.

/** They handle the team's own people, credentials and settings, which are not memory. */
const TAKE_CLEAR = ["members", "agents", "tokens", "webhook", "privacy"];
/** They read their subject out of other fields, and then call `maskInput` and `restoreAnswer`. */
const MASK_THEMSELVES = ["retrieve"];
/** An export carries placeholders only. */
const NEVER_RESTORE = ["toolFiles"];

const isIn = (names: string[], path: string): boolean =>
  names.some((name) => path === name || path.startsWith(`${name}.`));

const [maskParsed] = initTRPC
  .context<{ engine?: Context }>()
  .create()
  .middleware(async ({ ctx: { engine }, path, input, next }) => {
    if (!engine || isIn([...TAKE_CLEAR, ...MASK_THEMSELVES], path)) return next();
    const masked = await maskInput(engine, input);
    return next({ ctx: { engine: masked.context }, input: masked.input });
  })._middlewares;

/**
 * Masks a procedure's input right after it is parsed, so that limits are judged on what the caller sent.
 * tRPC has no public way to add a middleware behind every parser.
 */
export function maskInputOf(procedure: AnyProcedure): void {
  if (procedure._def.inputs.length === 0) return;
  const { middlewares } = procedure._def as unknown as { middlewares: { _type?: string }[] };
  const parser = middlewares.findLastIndex(({ _type }) => _type === "input");
  if (!maskParsed || parser < 0)
    throw new Error("This version of tRPC hides its parsers, so no input could be masked. Adapt masking.ts.");
  if (!middlewares.includes(maskParsed)) middlewares.splice(parser + 1, 0, maskParsed);
}

const name = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const asked = z.object({ subject: name, sessionId: name, id: name }).catch({});

/** It reads the raw input, since an answer that is repeated for an idempotency key parses none. */
export function restored<Answer>(
  engine: Context,
  path: string,
  input: unknown,
  answer: Answer,
): Promise<Answer> | Answer {
  if (isIn([...NEVER_RESTORE, ...MASK_THEMSELVES], path)) return answer;
  const { subject, sessionId, id } = asked.parse(input);
  return restoreAnswer(
    engine,
    { subject: subject?.trim(), sessionId: isIn(["sessions"], path) ? id : sessionId },
    answer,
  );
}
