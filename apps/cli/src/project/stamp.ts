import type { RememberInput } from "@memwarden/client";
import { headCommit } from "./git";
import { timeZone } from "./time-zone";

/** Where a write is made. A commit says nothing about a memory that belongs to no project. */
export function stampOf(
  folder: string,
  project: string | undefined,
): Pick<RememberInput, "commit" | "timeZone"> {
  return { commit: project ? headCommit(folder) : undefined, timeZone: timeZone() };
}
