"use client";

import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, TextLink } from "@/components/links";
import { MaskedText } from "@/components/masked-text";
import { Badges } from "@/components/ui/badge";
import { Card, Columns } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { InvestigateLink } from "@/features/investigate/entry-points";
import { REFRESH_MS } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { HandOverDialog } from "./hand-over-dialog";
import { SessionStatus } from "./session-status";
import { StateCard } from "./state-card";
import { SummaryCard } from "./summary-card";
import { Timeline } from "./timeline";

export function SessionScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().sessions.get.queryOptions({ id }, { refetchInterval: REFRESH_MS }));
  return (
    <Loaded query={query}>
      {(session) => (
        <>
          <PageHeader
            title={<MaskedText text={session.title} />}
            back={{ href: "/sessions", label: t("pages.sessions") }}
            actions={
              <>
                <InvestigateLink from="session" id={id} />
                <HandOverDialog session={session} />
              </>
            }
          >
            <Badges>
              <SessionStatus session={session} />
              <ScopeBadges scope={session} />
            </Badges>
          </PageHeader>
          <Columns
            aside={
              <>
                <StateCard state={session.state} />
                <Card title={t("common.details")}>
                  <Facts>
                    <Fact label={t("common.agent")}>
                      <ActorLink {...session.agent} />
                    </Fact>
                    <Fact label={t("common.tool")}>{session.tool && term("tool", session.tool)}</Fact>
                    <Fact label={t("sessions.model")}>{session.model}</Fact>
                    <Fact label={t("sessions.resumes")}>
                      {session.resumedFromId && (
                        <TextLink href={hrefs.session(session.resumedFromId)}>
                          {t("sessions.earlier")}
                        </TextLink>
                      )}
                    </Fact>
                    <Fact label={t("sessions.started")}>
                      <Time value={session.createdAt} as="full" />
                    </Fact>
                    <Fact label={t("sessions.ended")}>
                      {session.endedAt && <Time value={session.endedAt} as="full" />}
                    </Fact>
                    <Fact label={t("common.id")}>
                      <code className="select-all font-mono text-muted text-xs">{session.name}</code>
                    </Fact>
                  </Facts>
                </Card>
              </>
            }
          >
            <SummaryCard session={session} />
            <Timeline sessionId={id} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}
