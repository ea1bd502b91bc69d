"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, StoreLink, TextLink } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Card, Subheading } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { ContentFacts } from "@/features/memories/content-facts";
import { GateReasons } from "@/features/memories/gate-reasons";
import { SourceSession } from "@/features/memories/source-session";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { Decision } from "./decision";
import { ProposedChange } from "./proposed-change";

export function ProposalPanel({ id, onDecided }: { id: string; onDecided(): void }): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const detail = useQuery(useTRPC().proposals.inspect.queryOptions({ id }));
  return (
    <Card flush>
      <Loaded query={detail}>
        {(data) => {
          const { proposal, source, dreamId } = data;
          return (
            <article aria-label={t("review.proposal")} className="divide-y *:p-4">
              <div className="grid grid-cols-1 gap-4">
                <ProposedChange detail={data} />
                <Decision detail={data} onDecided={onDecided} />
              </div>
              <div>
                <Subheading>{t("memory.gate")}</Subheading>
                <GateReasons reasons={proposal.reasons} />
              </div>
              <Facts>
                <ContentFacts content={proposal} />
                <Fact label={t("memory.writtenBy")}>
                  <ActorLink id={proposal.agentId} name={proposal.authorName} />{" "}
                  <span className="text-muted">
                    {[proposal.tool, proposal.model, proposal.trigger].filter(Boolean).join(" · ")} ·{" "}
                    <Time value={proposal.createdAt} />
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
                        kind: proposal.kind,
                      })}
                    </span>
                    <ScopeBadges scope={proposal} />
                  </Badges>
                </Fact>
                <Fact label={t("pages.memory")}>
                  <TextLink href={hrefs.memory(proposal.memoryId)}>{t("review.openMemory")}</TextLink>
                </Fact>
              </Facts>
              <div>
                <Subheading>{t("memory.source")}</Subheading>
                <SourceSession source={source} />
              </div>
            </article>
          );
        }}
      </Loaded>
    </Card>
  );
}
