import type { ReactNode } from "react";
import { ReasonBadge } from "@/components/badges";
import { KindName } from "@/components/kind-name";
import { Badges } from "@/components/ui/badge";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import type { Outputs } from "@/lib/trpc";

export type Proposal = Outputs["proposals"]["browse"]["items"][number];

export function ProposalMeta({ proposal }: { proposal: Proposal }): ReactNode {
  // Nearly every proposal needs approval, so saying it would hide what sets this one apart.
  const notable = proposal.reasons.filter((reason) => reason.code !== "needs_approval");
  return (
    <Meta>
      <span className="max-w-40 truncate">{proposal.authorName}</span>
      <span>
        <KindName kind={proposal.kind} />
      </span>
      <Time value={proposal.decidedAt ?? proposal.createdAt} />
      {notable.length > 0 && (
        <Badges>
          {notable.map(({ code }) => (
            <ReasonBadge key={code} code={code} />
          ))}
        </Badges>
      )}
    </Meta>
  );
}
