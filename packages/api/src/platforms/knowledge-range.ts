import type { recallInput } from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { parsed } from "../parsed";
import { boundId } from "./fields";

const FIELDS = ["store", "project", "subject", "kind", "domain"] as const;
type Field = (typeof FIELDS)[number];
type Range = Partial<Record<Field, string[]>>;

export const metadataCondition = z.object({
  logical_operator: z.enum(["and", "or"]).default("and"),
  conditions: z
    .array(
      z.object({
        name: z.string(),
        comparison_operator: z.string(),
        value: z.union([z.string(), z.number(), z.array(z.string())]).optional(),
      }),
    )
    .max(20)
    .default([]),
});
type Condition = z.infer<typeof metadataCondition>;

const isField = (name: string): name is Field => FIELDS.some((field) => field === name);

/** The part of a recall that a knowledge id and its conditions decide. Dify sends no end user, so one of them must name any. */
export function knowledgeRange(
  knowledgeId: string,
  condition: Condition | undefined,
): Pick<z.input<typeof recallInput>, "stores" | "project" | "subject" | "kinds" | "domains" | "sources"> {
  const { store, project, subject, kind, domain } = narrowed(rangeOfId(knowledgeId), condition);
  if (kind && domain) refuse("Only memories have a kind, and only documents a domain. Name one of the two.");
  if ((subject?.length ?? 0) > 1 || (project?.length ?? 0) > 1)
    refuse("Name one subject and one project at most.");
  return {
    stores: store,
    project: project?.[0],
    ...parsed(z.object({ subject: boundId.optional() }), { subject: subject?.[0] }),
    kinds: kind,
    domains: domain,
    sources: kind ? ["memories"] : domain ? ["documents"] : ["memories", "documents"],
  };
}

/** `all`, a store's name, or fields such as `store=team&project=shop`. */
function rangeOfId(id: string): Range {
  if (id.toLowerCase() === "all") return {};
  const fields = new URLSearchParams(id.includes("=") ? id : { store: id });
  const range: Range = {};
  for (const [name, value] of fields) {
    if (!isField(name) || !value.trim()) {
      const message = `The knowledge id must be "all", a store's name, or pairs such as store=team&project=shop, of: ${FIELDS.join(", ")}.`;
      throw new TRPCError({ code: "NOT_FOUND", message });
    }
    range[name] = fields.getAll(name);
  }
  return range;
}

/** A condition that cannot be honoured is refused: ignoring it would serve what the app meant to leave out. */
function narrowed(range: Range, condition: Condition | undefined): Range {
  const { conditions = [], logical_operator: joiner } = condition ?? {};
  if (joiner === "or" && conditions.length > 1)
    refuse('Join conditions with "and". For one of several values, use "in".');
  const result = { ...range };
  for (const { name, comparison_operator: operator, value = "" } of conditions) {
    if (!isField(name) || !["is", "=", "in"].includes(operator)) {
      refuse(
        `The condition "${name} ${operator}" is not supported. Use "is" or "in" on: ${FIELDS.join(", ")}.`,
      );
    }
    if (typeof value === "number" && !Number.isSafeInteger(value))
      refuse(`Send the value of "${name}" as a string.`);
    const values = [value].flat().map(String);
    result[name] = result[name]?.filter((one) => values.includes(one)) ?? values;
    if (result[name].length === 0)
      refuse(`The condition on "${name}" leaves nothing of what the knowledge id allows.`);
  }
  return result;
}

function refuse(message: string): never {
  throw new TRPCError({ code: "BAD_REQUEST", message });
}
