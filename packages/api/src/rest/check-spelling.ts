import { TRPCError } from "@trpc/server";
import { z } from "zod";

const gist = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[-_]/g, "")
    .replace(/(?<=.)(id|s)$/, "");

/**
 * Unknown fields are ignored, but not one that is plainly a known one misspelt: with `subject_id`
 * for `subject`, a customer's memory would be served to every other customer.
 */
export function checkSpelling(schema: unknown, value: unknown, path = ""): void {
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, item] of value.entries()) checkSpelling(schema.element, item, `${path}${index}.`);
  } else if (schema instanceof z.ZodObject && typeof value === "object" && value !== null) {
    for (const [name, child] of Object.entries(value)) {
      if (Object.hasOwn(schema.shape, name)) {
        checkSpelling(schema.shape[name], child, `${path}${name}.`);
        continue;
      }
      const meant = Object.keys(schema.shape).find(
        (known) => gist(known) === gist(name) && !(known in value),
      );
      if (meant)
        throw new TRPCError({
          code: "BAD_REQUEST",
          message: `There is no field "${path}${name}". Did you mean "${meant}"?`,
        });
    }
  }
}
