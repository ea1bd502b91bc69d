import { recallInput } from "@memwarden/engine";
import { z } from "zod";

/** Dify turns an unset variable into Python's `None`, and a model may spell out `null`. */
const UNSET = /^\s*(?:None|null|undefined)?\s*$/;
const FREE_TEXT = ["text", "query", "user", "assistant"];

/** The platforms send every parameter, set or not: an empty string, or 0 for a number. */
export function withoutUnset(body: object): Record<string, unknown> {
  const isUnset = ([name, value]: [string, unknown]): boolean => {
    if (typeof value !== "string") return value === 0 && name !== "subject";
    return FREE_TEXT.includes(name) ? value.trim() === "" : UNSET.test(value);
  };
  return Object.fromEntries(Object.entries(body).filter((entry) => !isUnset(entry)));
}

/** Past 2^53, JSON would round two users' ids to one, so those must come as text. */
const asText = (value: unknown): unknown => (Number.isSafeInteger(value) ? String(value) : value);

/** An id that a variable should have filled in. Left as its template, it would be the same for every end user. */
export const boundId = z.preprocess(
  asText,
  recallInput.shape.subject
    .unwrap()
    .refine(
      (text) => !/\{\{.*\}\}/.test(text) && !UNSET.test(text),
      "This is a variable that was not filled in. Bind it to the platform's own variable",
    ),
);

export const wholeNumber = (max: number): z.ZodType<number> => z.coerce.number().int().min(1).max(max);
