import type { IndexLimits } from "@memwarden/formats/memory-files/index";
import type { Change } from "@memwarden/language/updates/types";
import type { FolderInput } from "../../files/folder";
import { anchor } from "./anchor";
import type { FindingType } from "./finding-type";
import { reviewDue } from "./review-due";
import { unverified } from "./unverified";

/** How a doubt came to a memory: by its words, by a model's reading, or through `dependsOn`. */
export type Route = { via: "mention" | "model" } | { via: "dependency"; throughId: string };
type Cause = "replaced" | "edited" | "announced" | "withdrawn" | "expired" | "doubted";

function ofSeverity<Detail extends object = object>(severity: number): FindingType<Detail> {
  return { severity: () => severity };
}

export const FINDING_TYPES = {
  /** A pinned query serves the memory though it must not, or does not though it must. */
  pin_broken: ofSeverity<{ pinId: string; query: string; agentId: string; isServed: boolean }>(100),
  /** The memory is held back by its more trusted counterpart. */
  conflict: ofSeverity(90),
  reported: ofSeverity<{ verdict: string; note: string | null; agentId: string; agentName: string }>(80),
  /** The memory may be an update of its counterpart. */
  disagreement: ofSeverity<Change>(70),
  /** The counterpart changed, and the memory rested on it. */
  suspect: ofSeverity<{ cause: Cause } & Change & Route>(60),
  anchor,
  /** Its entry was taken out of `profile.md` or `rules.yaml`. */
  removed: ofSeverity<{ file: string; by: string }>(50),
  /** A store's dream instructions say that it should go. */
  obsolete: ofSeverity<{ reason: string }>(35),
  model_changed: ofSeverity<{ agentId: string; agentName: string; model: string }>(30),
  unverified,
  review_due: reviewDue,
  /** A folder's index is split, mostly by the memory's store. The rest says whose folder, so that it can be measured again. */
  index_full: ofSeverity<{ memories: number; agentId: string; folder: FolderInput } & IndexLimits>(15),
};
