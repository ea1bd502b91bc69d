import * as z from "zod/mini";

/** A field that may be missing or of another type: these formats change without notice. */
export function lenient<T>(schema: z.ZodMiniType<T>): z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniType<T>>> {
  return z.catch(z.optional(schema), undefined);
}

export const text = lenient(z.string());

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A message's content: a string, or blocks of which only the text counts. */
export const content = z.pipe(
  lenient(z.union([z.string(), z.array(lenient(z.object({ text: z.string() })))])),
  z.transform((value) =>
    Array.isArray(value) ? value.flatMap((block) => block?.text ?? []).join("\n") : (value ?? ""),
  ),
);
