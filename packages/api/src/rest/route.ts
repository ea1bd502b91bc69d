import type { OpenApiMeta, OpenApiMethod } from "trpc-to-openapi";
import { z } from "zod";

/** Publishes a procedure in the REST contract. */
export function route(
  method: OpenApiMethod,
  path: `/${string}`,
  summary: string,
  description?: string,
): OpenApiMeta {
  const [, tag = ""] = path.split("/");
  const errorResponses = [400, 401, 403, 404, 409, 413, 429, 500, 503];
  return {
    openapi: { method, path, summary, description, tags: [tag], protect: tag !== "health", errorResponses },
  };
}

export function sliceSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** The answer of a change that has nothing to tell. REST sends it as `{}`. */
export const doneSchema = z.void();
