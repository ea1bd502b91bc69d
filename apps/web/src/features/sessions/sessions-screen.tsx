"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { FilterBar, SearchFilter, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { SessionStatus } from "./session-status";
import { SessionsHeader } from "./sessions-header";

const STATUSES = ["open", "ended", "failing"] as const;
const FILTERS = { search: parseAsString, agentId: parseAsString, status: parseAsStringLiteral(STATUSES) };

export function SessionsScreen(): ReactNode {
  const t = useTranslations();
  const options = useTermOptions();
  const list = useListParams(FILTERS, { sorts: ["lastActiveAt", "turnCount"] });
  const sessions = useQuery(
    useTRPC().sessions.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );

  const columns: Column<Outputs["sessions"]["get"]>[] = [
    {
      id: "goal",
      header: t("pages.session"),
      layout: "main",
      cell: ({ id, state, summary, name }) => (
        <RowLink href={hrefs.session(id)}>{state.goal || summary || name}</RowLink>
      ),
    },
    {
      id: "scope",
      header: t("common.scope"),
      cell: (session) => (
        <Badges>
          <ScopeBadges scope={session} />
        </Badges>
      ),
    },
    { id: "agent", header: t("common.agent"), cell: (session) => <ActorLink {...session.agent} /> },
    {
      id: "tool",
      header: t("common.tool"),
      cell: (session) => <span className="text-muted">{session.tool}</span>,
    },
    {
      id: "status",
      header: t("common.status"),
      cell: (session) => <SessionStatus session={session} />,
    },
    {
      id: "turnCount",
      header: t("sessions.turns"),
      sortable: true,
      layout: "end",
      cell: (session) => <span className="figure">{session.turnCount}</span>,
    },
    {
      id: "lastActiveAt",
      header: t("sessions.lastActive"),
      sortable: true,
      layout: "end",
      cell: (session) => (
        <span className="text-muted">
          <Time value={session.lastActiveAt} />
        </span>
      ),
    },
  ];
  return (
    <>
      <SessionsHeader>{t("sessions.intro")}</SessionsHeader>
      <FilterBar list={list}>
        <SearchFilter list={list} label={t("sessions.search")} />
        <AgentFilter list={list} />
        <SelectFilter
          list={list}
          name="status"
          label={t("common.status")}
          options={options("status", STATUSES)}
        />
      </FilterBar>
      <Card flush>
        <PagedTable
          label={t("pages.sessions")}
          {...{ list, columns }}
          query={sessions}
          rowHref={(session) => hrefs.session(session.id)}
          empty={
            <Empty icon={MessagesSquare} title={t("sessions.empty")}>
              {t("sessions.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
