import type { z } from "zod";
import type { Tables } from "./tables";

/** The vectors of one model. Each is known by a digest of the passage that was embedded. */
export interface VectorSpace {
  model: string;
  size: number;
  items: { id: string; digest: string }[];
  /** `size` numbers for each item, in order. */
  vectors: Float32Array;
}

/** What a portable export holds, apart from how it is laid out in files. */
export interface Archive {
  /** A lead's export. Any other holds only what its maker could see, and no settings. */
  isWholeTeam: boolean;
  tables: Tables;
  spaces: VectorSpace[];
}

/** By their paths from the `memory` folder. */
export type ArchiveFiles = Map<string, Uint8Array>;

export class ArchiveError extends Error {
  override readonly name = "ArchiveError";

  constructor(
    readonly file: string,
    readonly problem: string,
  ) {
    super(`${file}: ${problem}`);
  }
}

export class ArchiveTooLargeError extends ArchiveError {}

export const REMEDY = "Undo any change to it, or export again.";

export function parsed<Value>(schema: z.ZodType<Value>, value: unknown, file: string, place = ""): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const [issue] = error.issues;
  const where = [place, issue?.path.length && `"${issue.path.join(".")}"`].filter(Boolean).join(", ");
  throw new ArchiveError(file, `${where && `${where}: `}${issue?.message}. ${REMEDY}`);
}

export function jsonBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
}

export function byId<Item extends { id: string }>(rows: Item[]): Map<string, Item> {
  return new Map(rows.map((row) => [row.id, row]));
}
