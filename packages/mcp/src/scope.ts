import { createHash } from "node:crypto";
import type { Scope } from "@memwarden/client";
import { z } from "zod";
import { projectNamed } from "./project";

export const scopeArguments = z.object({
  subject: z.string().optional().describe("The id of the end user or customer that you serve, if any"),
  project: z.string().optional().describe("The repository's git remote, if you work in one"),
});

export const sessionId = z.string().optional().describe("Leave out, unless you were given a session id");

/** A clash is refused, since overruling it would file one customer's facts under another. */
export function scopeOfCall(fixed: Scope, asked: Scope): Scope {
  const named = { project: projectNamed(asked.project), subject: asked.subject?.trim() };
  for (const field of ["project", "subject"] as const) {
    if (fixed[field] && named[field] && fixed[field] !== named[field])
      throw new Error(`This connection is fixed to another ${field}. Leave "${field}" out to use that one.`);
  }
  return { project: fixed.project ?? named.project, subject: fixed.subject ?? named.subject };
}

/** The same for all of an agent's tools on one day (UTC). A session has one scope, so each scope gets its own. */
export function dailySession({ project, subject }: Scope, day: Date): string {
  const scope = createHash("sha256").update(JSON.stringify([project, subject]));
  return `mcp-${day.toISOString().slice(0, 10)}-${scope.digest("hex").slice(0, 16)}`;
}
