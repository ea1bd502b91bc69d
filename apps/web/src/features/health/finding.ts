import type { Outputs } from "@/lib/trpc";

export type Finding = Outputs["findings"]["matter"]["items"][number];

/** Two memories that cannot both hold, as opposed to one memory in doubt. */
export function isDispute({ grounds: { type } }: Finding): boolean {
  return type === "conflict" || type === "disagreement";
}

/** A matter's findings share their cause, but not all may name it. This one tells the most about it. */
export function mostTelling(findings: Finding[]): Finding | undefined {
  const knowsBoth = ({ counterpart, successor }: Finding): boolean =>
    counterpart !== null && successor !== null && counterpart.id !== successor.id;
  return findings.find(knowsBoth) ?? findings.find((one) => one.successor) ?? findings[0];
}
