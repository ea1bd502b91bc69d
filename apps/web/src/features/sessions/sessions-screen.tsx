"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { MessagesSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import { type Column, figureColumn, timeColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { ConnectButton } from "@/features/connect/connect-button";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { SessionStatus, statusOf } from "./session-status";
import { SessionsHeader } from "./sessions-header";

const STATUSES = ["open", "ended", "failing"] as const;
const FILTERS = { ...SEARCH, agentId: parseAsString, status: parseAsStringLiteral(STATUSES) };

export function SessionsScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const list = useListParams(FILTERS, TABLES.sessions);
  const rows = useRows(useTRPC().sessions.browse, list.input);

  const columns: Column<Outputs["sessions"]["get"]>[] = [
    {
      id: "goal",
      header: t("pages.session"),
      value: ({ title }) => title,
      layout: "main",
      cell: ({ id, title }) => <RowLink href={hrefs.session(id)}>{title}</RowLink>,
    },
    {
      id: "scope",
      header: t("common.scope"),
      value: ({ project, subject }) => [project, subject].filter(Boolean).join(" "),
      cell: (session) => (
        <Badges>
          <ScopeBadges scope={session} />
        </Badges>
      ),
    },
    {
      id: "agent",
      header: t("common.agent"),
      value: ({ agent }) => agent.name,
      cell: (session) => <ActorLink {...session.agent} />,
    },
    {
      id: "tool",
      header: t("common.tool"),
      cell: (session) => <span className="text-muted">{session.tool && term("tool", session.tool)}</span>,
    },
    {
      id: "status",
      header: t("common.status"),
      value: (session) => term("status", statusOf(session)),
      cell: (session) => <SessionStatus session={session} />,
    },
    figureColumn("turnCount", t("sessions.turns")),
    timeColumn("lastActiveAt", t("sessions.lastActive")),
  ];
  return (
    <>
      <SessionsHeader>{t("sessions.intro")}</SessionsHeader>
      <Card flush>
        <PagedTable
          label={t("pages.sessions")}
          {...{ list, rows, columns }}
          search={t("sessions.search")}
          filters={
            <>
              <AgentFilter list={list} />
              <SelectFilter
                list={list}
                name="status"
                label={t("common.status")}
                options={options("status", STATUSES)}
              />
            </>
          }
          rowHref={(session) => hrefs.session(session.id)}
          empty={
            <Empty icon={MessagesSquare} title={t("sessions.empty")} action={<ConnectButton />}>
              {t("sessions.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
