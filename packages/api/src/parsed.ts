import { TRPCError } from "@trpc/server";
import type { z } from "zod";

/** For input that no procedure parses. A failure is the caller's, as it would be there. */
export function parsed<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (!result.success) throw new TRPCError({ code: "BAD_REQUEST", cause: result.error });
  return result.data;
}
