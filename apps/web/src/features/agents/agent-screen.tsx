"use client";

import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, StoreLink, TextLink } from "@/components/links";
import { Card, Columns } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Stat, Stats } from "@/components/ui/stat";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { VerifyCard } from "@/features/verify/verify-card";
import { useList } from "@/i18n/use-list";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { AgentActions } from "./agent-actions";
import { type Agent, KeysCard } from "./keys-card";
import { TrackRecordCard } from "./track-record-card";

export function AgentScreen(): ReactNode {
  const t = useTranslations();
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().agents.inspect.queryOptions({ id }));
  return (
    <Loaded query={query}>
      {(agent) => (
        <>
          <PageHeader
            title={agent.name}
            back={{ href: "/agents", label: t("pages.agents") }}
            actions={<AgentActions agent={agent} />}
          />
          {agent.frozenAt && <Notice tone="warn">{t("agents.frozenHint")}</Notice>}
          <Stats>
            <Stat
              href={`/memories?agentId=${id}&status=active`}
              label={t("overview.active")}
              value={agent.counts.memories}
            />
            <Stat href={`/review?agentId=${id}`} label={t("overview.waiting")} value={agent.counts.pending} />
            <Stat
              href={`/sessions?agentId=${id}`}
              label={t("pages.sessions")}
              value={agent.counts.sessions}
            />
            <Stat href={`/traces?agentId=${id}`} label={t("pages.traces")} value={agent.counts.traces} />
          </Stats>
          <TrackRecordCard agent={agent} />
          <Columns aside={<AgentFacts agent={agent} />}>
            <KeysCard agent={agent} />
            <VerifyCard agent={agent} />
            <AccessCard agent={agent} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}

function AgentFacts({ agent }: { agent: Agent }): ReactNode {
  const t = useTranslations();
  const list = useList();
  return (
    <Card
      title={t("common.details")}
      actions={<TextLink href={hrefs.doneBy(agent.id)}>{t("pages.audit")}</TextLink>}
    >
      <Facts>
        <Fact label={t("agents.owner")}>{agent.owner.name}</Fact>
        <Fact label={t("agents.roles")}>{list(agent.roles) || t("common.none")}</Fact>
        <Fact label={t("common.created")}>
          <Time value={agent.createdAt} as="date" />
        </Fact>
        <Fact label={t("common.id")}>
          <code className="select-all font-mono text-muted text-xs">{agent.id}</code>
        </Fact>
      </Facts>
    </Card>
  );
}

function AccessCard({ agent }: { agent: Agent }): ReactNode {
  const t = useTranslations("agents");
  const list = useList();
  const term = useTerm();
  return (
    <Card flush title={t("access")} actions={<TextLink href="/stores">{t("manageGrants")}</TextLink>}>
      <ul className="divide-y">
        {agent.stores.map(({ id, name, access, trustedKinds }) => (
          <li key={id} className="flex flex-wrap justify-between gap-x-4 px-4 py-2.5">
            <StoreLink id={id} />
            <span className="text-muted">
              {trustedKinds
                ? t("trustedWith", { kinds: list(trustedKinds.map((kind) => term("kind", kind))) })
                : name
                  ? term("accessHelp", access)
                  : t("ownStore")}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
