import type { AnyContext } from "../../context";
import type { MemoryRecord } from "../../memories/record";

/** A memory that a person should look at. */
export interface Found {
  memory: MemoryRecord;
  counterpartId?: string;
  /** What names its cause. Findings with the same one are shown and resolved together. */
  matter: unknown[];
  /** What it rests on, beyond the memory and the matter. A person's decision stands until this changes. */
  evidence?: unknown[];
  /** With a warning, the memory becomes suspect. */
  warning?: string;
  successorId?: string;
}

/** `Detail` is what a finding of the type needs to be shown. Keep it flat, or `restore/open-archive.ts` refuses it. */
export interface FindingType<Detail extends object = object> {
  /** Health lists the highest first. */
  severity(detail: Detail): number;
  /** Upkeep calls this. A type without it is raised by the operation that notices it. */
  look?(context: AnyContext): Promise<(Found & { detail: Detail })[]>;
}
