import type { Outputs } from "@/lib/trpc";

export type Group = Outputs["review"]["queue"]["groups"][number];
export type Member = Group["members"][number];
export type Risk = Member["risks"][number];
export type ProposalDetail = Outputs["proposals"]["inspect"];

/** The project or subject that an approval is confined to. */
export interface Narrowing {
  project?: string;
  subject?: string;
}
