import type { Finding } from "@memwarden/db";
import type { FINDING_TYPES } from "./types";
import type { FindingType } from "./types/finding-type";

type Types = typeof FINDING_TYPES;

/** A finding's type, with that type's detail. */
export type Grounds = {
  [Name in keyof Types]: Types[Name] extends FindingType<infer Detail> ? { type: Name } & Detail : never;
}[keyof Types];

export function groundsOf({ type, detail }: Pick<Finding, "type" | "detail">): Grounds {
  return { ...(detail as object), type } as Grounds;
}
