import type { FindingType } from "./finding-type";

type AnchorName = {
  type: "file" | "symbol" | "script" | "dependency";
  name: string;
};

/** What the memory rests on in a repository has changed or gone. */
export const anchor: FindingType<{
  project: string;
  anchor: AnchorName;
  verdict: "changed" | "renamed" | "deleted";
  to?: string;
  commit?: string;
  /** The memory that has the anchor, when this one only depends on that. */
  throughId?: string;
}> = { severity: ({ verdict }) => (verdict === "changed" ? 40 : 60) };
