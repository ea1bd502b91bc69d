import { LIMITS } from "@memwarden/formats/limits";
import { z } from "zod";
import { id, label, scopeFields, slug, time, timeZone } from "../fields";
import { scrub } from "../scrub";
import { SOURCES } from "../vocabulary";

export const queryText = z
  .string()
  .trim()
  .max(LIMITS.queryCharacters, `A query holds at most ${LIMITS.queryCharacters} characters. Shorten it`);
export const tokenBudget = z.int().min(1).max(200_000);

export const filesField = z
  .array(z.string().max(1_000))
  .max(200)
  .optional()
  .describe("The paths in play, for rules that are limited to some files");

export const recallInput = z.object({
  query: queryText.min(1, "Expected the words to search for, but the query is empty"),
  limit: z.int().min(1).max(200).default(10),
  maxTokens: tokenBudget.default(2_000).describe("The budget for `text`"),
  sources: z.array(z.enum(SOURCES)).min(1).default(["memories"]),
  domains: z.array(slug).max(50).optional().describe("Limits the source `documents` to these domains"),
  kinds: z.array(label).max(50).optional(),
  stores: z
    .array(label)
    .max(50)
    .optional()
    .describe("Names or ids; every store that the agent may read by default"),
  entity: label.overwrite(scrub).optional(),
  minConfidence: z.number().min(0).max(1).optional(),
  minScore: z.number().min(0).max(1).optional().describe("Leaves out what scores less"),
  ...scopeFields,
  sessionId: id.optional(),
  files: filesField,
  exclude: z
    .array(id)
    .max(5_000)
    .optional()
    .describe(
      "Ids of memories or versions that the model already has. They keep their rank, and are not served",
    ),
  context: z
    .string()
    .max(200_000)
    .optional()
    .describe("The text that will consume the answer; kept in the trace"),
  now: time
    .optional()
    .describe("The moment from which the query's `yesterday` or `last week` counts; the present by default"),
  timeZone: timeZone.optional().describe("Whose calendar the query's dates follow; UTC by default"),
  asOf: time.optional().describe("Serve what held at this time, instead of what holds now"),
});
export type RecallInput = z.infer<typeof recallInput>;

/** The part of a recall that decides which items are found. */
export type Search = Pick<
  RecallInput,
  | "query"
  | "limit"
  | "sources"
  | "domains"
  | "kinds"
  | "stores"
  | "entity"
  | "minConfidence"
  | "asOf"
  | "files"
  | "now"
  | "timeZone"
>;
