import { TRPCError } from "@trpc/server";
import type { z } from "zod";
import { checkStorable } from "../check-storable";
import { parseJsonObject, readBody } from "../rest/read-body";

export async function readInput<Input>(request: Request, schema: z.ZodType<Input>): Promise<Input> {
  const body = parseJsonObject(await readBody(request));
  checkStorable(body);
  const { success, data, error } = schema.safeParse(body);
  if (!success) throw new TRPCError({ code: "BAD_REQUEST", cause: error });
  return data;
}
