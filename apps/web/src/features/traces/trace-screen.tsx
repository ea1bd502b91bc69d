"use client";

import { useQuery } from "@tanstack/react-query";
import { FlaskConical, History } from "lucide-react";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { parseAsBoolean, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, TextLink } from "@/components/links";
import { MaskedText } from "@/components/masked-text";
import { Badge, Badges } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { LongText } from "@/components/ui/long-text";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { InvestigateLink } from "@/features/investigate/entry-points";
import { useTrigger } from "@/i18n/use-stamps";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { Pipeline } from "./pipeline";
import { playgroundHref } from "./playground-params";
import { ReplayCard } from "./replay-card";
import { type Trace, TraceItems } from "./trace-items";
import { WhyNotCard } from "./why-not-card";

export function TraceScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().traces.get.queryOptions({ id }));
  const [isReplayed, setReplayed] = useQueryState("replay", parseAsBoolean.withDefault(false));
  return (
    <Loaded query={query}>
      {(trace) => (
        <>
          <PageHeader
            title={<MaskedText text={trace.query || term("doorTitle", trace.door)} />}
            back={{ href: "/traces", label: t("pages.traces") }}
            actions={
              <>
                <InvestigateLink from="trace" id={id} />
                {!trace.isPruned && (
                  <Button icon={History} aria-expanded={isReplayed} onClick={() => setReplayed(!isReplayed)}>
                    {t("traces.replay.title")}
                  </Button>
                )}
                {trace.query && (
                  <LinkButton href={playgroundHref(trace)} icon={FlaskConical}>
                    {t("traces.tryNow")}
                  </LinkButton>
                )}
              </>
            }
          >
            <Badges>
              <Badge tone="info">{term("door", trace.door)}</Badge>
              <ScopeBadges scope={trace} />
            </Badges>
          </PageHeader>
          {isReplayed && <ReplayCard traceId={id} />}
          <Columns
            aside={
              <>
                {!trace.isPruned && <WhyNotCard traceId={id} />}
                <TraceFacts trace={trace} />
                <Pipeline trace={trace} />
              </>
            }
          >
            {trace.isPruned && <Notice tone="info">{t("traces.pruned")}</Notice>}
            {trace.context && (
              <Card title={t("traces.context")}>
                <LongText text={trace.context} />
              </Card>
            )}
            <TraceItems trace={trace} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}

function TraceFacts({ trace }: { trace: Trace }): ReactNode {
  const t = useTranslations();
  const triggerName = useTrigger();
  const term = useTerm();
  const request = Object.entries(trace.request).map(([name, value]) => `${name}: ${value}`);
  return (
    <Card title={t("common.details")}>
      <Facts>
        <Fact label={t("common.agent")}>
          <ActorLink id={trace.agentId} name={trace.agentName} />
        </Fact>
        <Fact label={t("pages.session")}>
          {trace.sessionId && (
            <TextLink href={hrefs.session(trace.sessionId)}>{t("traces.openSession")}</TextLink>
          )}
        </Fact>
        <Fact label={t("common.tool")}>{trace.tool && term("tool", trace.tool)}</Fact>
        <Fact label={t(trace.door === "playground" ? "traces.runBy" : "common.trigger")}>
          {trace.door === "playground" ? trace.trigger : triggerName(trace.trigger)}
        </Fact>
        <Fact label={t("common.when")}>
          <Time value={trace.createdAt} as="full" />
        </Fact>
        <Fact label={t("traces.tokens")}>
          {trace.tokens > 0 && <span className="figure">{trace.tokens}</span>}
        </Fact>
        <Fact label={t("traces.request")}>
          {request.length > 0 && <code className="font-mono text-xs">{request.join("\n")}</code>}
        </Fact>
        <Fact label={t("common.id")}>
          <code className="select-all font-mono text-muted text-xs">{trace.id}</code>
        </Fact>
      </Facts>
    </Card>
  );
}
