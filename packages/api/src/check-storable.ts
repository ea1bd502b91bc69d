import { TRPCError } from "@trpc/server";

const MAX_DEPTH = 20;

/** Refuses what PostgreSQL cannot hold, wherever in the input it is, before any of it is used. */
export function checkStorable(value: unknown, path: string[] = []): void {
  if (typeof value === "string") {
    if (value.includes("\0")) refuse(path, "holds a NUL character (U+0000). Remove it");
    if (!value.isWellFormed())
      refuse(path, "holds half of a surrogate pair. Cut text between characters, not inside one");
  } else if (typeof value === "object" && value !== null) {
    if (path.length === MAX_DEPTH) refuse(path, `is nested more than ${MAX_DEPTH} levels deep. Flatten it`);
    for (const [key, child] of Object.entries(value)) checkStorable(child, [...path, key]);
  }
}

function refuse(path: string[], problem: string): never {
  throw new TRPCError({ code: "BAD_REQUEST", message: `"${path.join(".")}" ${problem}.` });
}
