import type { Inputs, Outputs } from "@/lib/trpc";

export type Investigation = Outputs["investigations"]["inspect"];
export type Exposure = Outputs["investigations"]["exposure"];
export type Containment = Outputs["containments"]["carryOut"];
export type ContainRequest = Inputs["containments"]["carryOut"];

export const investigationHref = (id: string): string => `/investigate/${id}`;

export function inForce(containments: Containment[]): Containment[] {
  return containments.filter((containment) => !containment.undoneAt);
}
