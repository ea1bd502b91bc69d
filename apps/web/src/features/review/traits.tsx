import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { useStoreName } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Proposal } from "./proposal-meta";
import type { Group } from "./types";

const TRAITS = ["author", "time", "evidence", "destination", "scope"] as const;
export type Trait = (typeof TRAITS)[number];

const FIELDS: Record<Trait, (keyof Proposal)[]> = {
  author: ["authorName"],
  time: [],
  evidence: ["evidence"],
  destination: ["kind", "storeId"],
  scope: ["project", "subject"],
};

/** What the members share is said once, so that the rows show only what differs. */
export function traitsOf({ type, members }: Group): { shared: Trait[]; own: Trait[] } {
  const differs = (field: keyof Proposal): boolean =>
    members.some((one) => one[field] !== members[0]?.[field]);
  // Which came later matters only when one must be picked.
  const own = TRAITS.filter((trait) => (trait === "time" ? type === "rivals" : FIELDS[trait].some(differs)));
  return { shared: TRAITS.filter((trait) => !own.includes(trait)), own };
}

/** Who proposed it, on what evidence, and where it would go. */
export function Traits({
  proposal,
  traits = TRAITS,
}: {
  proposal: Proposal;
  traits?: readonly Trait[];
}): ReactNode {
  const t = useTranslations("review");
  const term = useTerm();
  const storeName = useStoreName();
  const parts: Record<Trait, ReactNode> = {
    author: proposal.authorName,
    time: <Time value={proposal.createdAt} />,
    evidence: term("evidence", proposal.evidence),
    destination: t("kindIn", { kind: term("kind", proposal.kind), store: storeName(proposal.storeId) }),
    scope:
      proposal.project || proposal.subject ? (
        <Badges>
          <ScopeBadges scope={proposal} />
        </Badges>
      ) : (
        t("everyProject")
      ),
  };
  if (traits.length === 0) return null;
  return (
    <Meta>
      {traits.map((trait) => (
        <span key={trait}>{parts[trait]}</span>
      ))}
    </Meta>
  );
}
