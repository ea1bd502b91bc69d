import { isTimeZone } from "@memwarden/language/dates/time-zone";
import { z } from "zod";
import { scrub } from "./scrub";

// The field types that operations' input schemas share.

export const id = z.string().min(1).max(200);
export const byId = z.object({ id });
export type ById = z.infer<typeof byId>;

export const label = z.string().trim().min(1).max(200);
export const sentence = z.string().trim().max(2_000);

export const commit = z.string().regex(/^[0-9a-f]{7,64}$/, "Expected a commit's hash, in lower case");

export const slug = z
  .string()
  .trim()
  .toLowerCase()
  .max(40)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, "Use letters, digits, hyphens and underscores, with no spaces");

/** A time without a zone is read as UTC, so the result never depends on where the server stands. */
export const time = z
  .union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], {
    error: "Expected an ISO 8601 time, such as 2026-03-14T09:30:00Z",
  })
  .transform((text) => new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text))
  .refine((date) => date.getUTCFullYear() >= 1000 && date.getUTCFullYear() <= 9999, {
    error: "Expected a year from 1000 to 9999",
  });

export const timeZone = z
  .string()
  .max(100)
  .refine(isTimeZone, "Expected an IANA time zone, such as Asia/Shanghai");

export const scopeFields = {
  // A remote's URL often carries a token.
  project: z.string().trim().min(1).max(300).overwrite(scrub).optional().describe("A repository's identity"),
  subject: label.optional().describe("The end user or customer that this is about"),
};
