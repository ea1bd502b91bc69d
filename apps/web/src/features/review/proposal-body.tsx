"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, RowLink, TextLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Subheading } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { GateReasons } from "@/features/memories/gate-reasons";
import { Provenance } from "@/features/memories/provenance";
import { TurnText } from "@/features/sessions/turn-text";
import { Impact } from "./impact";
import { ProposalFacts } from "./proposal-facts";
import type { Proposal } from "./proposal-meta";
import { ProposedChange } from "./proposed-change";
import { RiskList } from "./risks";
import type { Narrowing, ProposalDetail } from "./types";

interface ProposalBodyProps {
  detail: ProposalDetail;
  narrowing?: Narrowing;
  isPaused?: boolean;
  children?: ReactNode;
}

/** A proposal, and all that there is to weigh it by. */
export function ProposalBody({
  detail,
  narrowing,
  isPaused = false,
  children,
}: ProposalBodyProps): ReactNode {
  const t = useTranslations();
  const { proposal, risks, similar, mayDecide } = detail;
  const isWaiting = proposal.status === "pending";
  return (
    <div className="@container divide-y">
      <div className="grid grid-cols-1 gap-3 p-4">
        {!isWaiting && <Decided proposal={proposal} />}
        {isWaiting && !mayDecide && <Notice>{t("review.notYours")}</Notice>}
        {children}
        <RiskList risks={risks} />
        <ProposedChange detail={detail} />
      </div>
      <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-x-6 gap-y-5 p-4">
        <div>
          <Subheading>{t("memory.source")}</Subheading>
          <SourceTurns detail={detail} />
        </div>
        <div className="grid grid-cols-1 content-start gap-5">
          <div>
            <Subheading>{t("review.similar")}</Subheading>
            {similar.length === 0 && <p className="text-[13px] text-muted">{t("review.noSimilar")}</p>}
            <ul className="grid gap-2.5 empty:hidden">
              {similar.map((memory) => (
                <li key={memory.id} className="grid justify-items-start gap-0.5">
                  <RowLink href={hrefs.memory(memory.id)}>{memory.text}</RowLink>
                  <Provenance memory={memory} />
                </li>
              ))}
            </ul>
          </div>
          {isWaiting && mayDecide && <Impact id={proposal.id} narrowing={narrowing} isPaused={isPaused} />}
        </div>
      </div>
      <div className="p-4">
        <ProposalFacts detail={detail} />
      </div>
      <div className="p-4">
        <Subheading>{t("memory.gate")}</Subheading>
        <GateReasons reasons={proposal.reasons} />
      </div>
    </div>
  );
}

function SourceTurns({ detail: { source, toolTurn } }: { detail: ProposalDetail }): ReactNode {
  const t = useTranslations();
  const last = source?.turns ?? [];
  const turns = toolTurn && !last.some((turn) => turn.id === toolTurn.id) ? [toolTurn, ...last] : last;
  if (!source && !toolTurn) return <p className="text-[13px] text-muted">{t("memory.noSource")}</p>;
  return (
    <div className="grid grid-cols-1 gap-2.5">
      {source && (
        <p className="wrap-anywhere">
          <TextLink href={hrefs.session(source.sessionId)}>{source.title}</TextLink>
        </p>
      )}
      {turns.map((turn) => (
        <div key={turn.id} className={clsx("border-l-2 pl-3", turn.id === toolTurn?.id && "border-warn")}>
          {turn.id === toolTurn?.id && (
            <p className="mb-1">
              <Badge tone="warn">{t("review.cameFromHere")}</Badge>
            </p>
          )}
          <TurnText turn={turn} />
        </div>
      ))}
    </div>
  );
}

function Decided({ proposal: { status, decidedBy, decidedAt, reason } }: { proposal: Proposal }): ReactNode {
  const t = useTranslations("review");
  return (
    <Notice tone={status === "approved" ? "good" : "neutral"}>
      {t.rich("decided", {
        status,
        name: decidedBy ?? "",
        time: () => decidedAt && <Time value={decidedAt} />,
      })}
      {reason && <q className="prose-text mt-1 block text-ink">{reason}</q>}
    </Notice>
  );
}
