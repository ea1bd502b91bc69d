"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { FilterBar, SearchFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { TimeOrNever } from "@/components/ui/time";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { NewAgentDialog } from "./new-key-dialogs";

const FILTERS = { search: parseAsString };

export function AgentsScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const list = useListParams(FILTERS, { sorts: ["name"], order: "asc" });
  const agents = useQuery(
    useTRPC().agents.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );

  const columns: Column<Outputs["agents"]["browse"]["items"][number]>[] = [
    {
      id: "name",
      header: t("common.agent"),
      sortable: true,
      layout: "main",
      cell: ({ id, name, frozenAt }) => (
        <span className="flex items-center gap-2 font-medium">
          <RowLink href={hrefs.agent(id)}>{name}</RowLink>
          {frozenAt && <Badge tone="bad">{t("agents.frozen")}</Badge>}
        </span>
      ),
    },
    {
      id: "keys",
      header: t("agents.keys"),
      cell: ({ keys }) => (
        <span className="flex gap-1.5">
          {keys
            .filter((key) => !key.revokedAt)
            .map((key) => (
              <Badge key={key.id}>{term("tool", key.tool)}</Badge>
            ))}
        </span>
      ),
    },
    { id: "roles", header: t("agents.roles"), cell: (agent) => agent.roles.join(", ") },
    { id: "owner", header: t("agents.owner"), cell: (agent) => agent.owner.name },
    {
      id: "lastUsed",
      header: t("common.lastUsed"),
      layout: "end",
      cell: ({ keys }) => (
        <TimeOrNever
          value={keys
            .flatMap((key) => key.lastUsedAt ?? [])
            .sort()
            .at(-1)}
        />
      ),
    },
  ];
  return (
    <>
      <PageHeader title={t("pages.agents")} actions={may.write && <NewAgentDialog />}>
        {t("agents.intro")}
      </PageHeader>
      <FilterBar list={list}>
        <SearchFilter list={list} label={t("agents.search")} />
      </FilterBar>
      <Card flush>
        <PagedTable
          label={t("pages.agents")}
          {...{ list, columns }}
          query={agents}
          rowHref={(agent) => hrefs.agent(agent.id)}
          empty={
            <Empty icon={Bot} title={t("agents.empty")}>
              {t("agents.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
