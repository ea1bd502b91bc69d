import { LIMITS } from "@memwarden/formats/limits";
import { TRPCError } from "@trpc/server";
import { nestedTooDeep } from "./limits/too-large";

/** Refuses what PostgreSQL cannot hold, wherever in the input it is, before any of it is used. */
export function checkStorable(value: unknown, path: string[] = []): void {
  if (typeof value === "string") {
    if (value.includes("\0")) refuse(path, "holds a NUL character (U+0000). Remove it");
    if (!value.isWellFormed())
      refuse(path, "holds half of a surrogate pair. Cut text between characters, not inside one");
  } else if (typeof value === "object" && value !== null) {
    if (path.length === LIMITS.nesting) throw nestedTooDeep(`"${path.join(".")}"`);
    for (const [key, child] of Object.entries(value)) checkStorable(child, [...path, key]);
  }
}

function refuse(path: string[], problem: string): never {
  throw new TRPCError({ code: "BAD_REQUEST", message: `"${path.join(".")}" ${problem}.` });
}
