import type { z } from "zod";
import { checkStorable } from "../check-storable";
import { parsed } from "../parsed";
import { parseJsonObject, readBody } from "../rest/read-body";

export async function readInput<Input>(request: Request, schema: z.ZodType<Input>): Promise<Input> {
  const body = parseJsonObject(await readBody(request));
  checkStorable(body);
  return parsed(schema, body);
}
