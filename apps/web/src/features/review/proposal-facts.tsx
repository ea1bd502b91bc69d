"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, StoreLink, TextLink } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import { ContentFacts } from "@/features/memories/content-facts";
import { useWorkspace } from "@/features/shell/workspace";
import { useStamps } from "@/i18n/use-stamps";
import { useTerm } from "@/i18n/use-term";
import type { ProposalDetail } from "./types";

export function ProposalFacts({
  detail: { proposal, dreamId, importId },
}: {
  detail: ProposalDetail;
}): ReactNode {
  const t = useTranslations();
  const stamps = useStamps();
  const term = useTerm();
  const { may } = useWorkspace();
  return (
    <Facts>
      <ContentFacts content={proposal} />
      <Fact label={t("memory.writtenBy")}>
        <ActorLink id={proposal.agentId} name={proposal.authorName} />{" "}
        <span className="text-muted">
          · {stamps(proposal)} · <Time value={proposal.createdAt} />
        </span>
      </Fact>
      <Fact label={t("pages.dream")}>
        {dreamId &&
          (may.configure ? (
            <TextLink href={hrefs.dream(dreamId)}>{t("review.openDream")}</TextLink>
          ) : (
            t("review.fromDream")
          ))}
      </Fact>
      <Fact label={t("pages.import")}>
        {importId && may.configure && (
          <TextLink href={hrefs.import(importId)}>{t("review.openImport")}</TextLink>
        )}
      </Fact>
      <Fact label={t("common.evidence")}>
        {term("evidence", proposal.evidence)}{" "}
        <span className="text-muted">
          · {t("common.confidenceOf", { value: proposal.confidence.toFixed(2) })}
        </span>
      </Fact>
      <Fact label={t("review.goesTo")}>
        <Badges>
          <span>
            {t.rich("review.destination", {
              store: () => <StoreLink id={proposal.storeId} />,
              kind: term("kind", proposal.kind),
            })}
          </span>
          <ScopeBadges scope={proposal} />
        </Badges>
      </Fact>
      <Fact label={t("pages.memory")}>
        <TextLink href={hrefs.memory(proposal.memoryId)}>{t("review.openMemory")}</TextLink>
      </Fact>
    </Facts>
  );
}
