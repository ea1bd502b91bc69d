import type { Outputs } from "@/lib/trpc";

export type Dream = Outputs["dreams"]["inspect"]["dream"];
export type DreamChange = Outputs["dreams"]["inspect"]["items"][number];
export type Status = Outputs["upkeep"]["status"];

/** How often a running dream is asked how far it is. */
export const PROGRESS_MS = 1_000;

export function countChanges({ counts }: Dream): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
