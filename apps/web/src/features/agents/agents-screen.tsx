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
import { useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useKeyColumns } from "./key-health";
import { NewAgentDialog } from "./new-key-dialogs";

type Agent = Outputs["agents"]["browse"]["items"][number];

const FILTERS = { search: parseAsString };

export function AgentsScreen(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const list = useListParams(FILTERS, { sorts: ["name"], order: "asc" });
  const agents = useQuery(
    useTRPC().agents.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );

  const columns: Column<Agent>[] = [
    {
      id: "name",
      header: t("common.agent"),
      sortable: true,
      layout: "main",
      cell: ({ id, name, roles, frozenAt }) => (
        <span className="flex items-center gap-2 font-medium">
          <RowLink href={hrefs.agent(id)}>{name}</RowLink>
          {roles.map((role) => (
            <Badge key={role}>{role}</Badge>
          ))}
          {frozenAt && <Badge tone="bad">{t("agents.frozen")}</Badge>}
        </span>
      ),
    },
    { id: "owner", header: t("agents.owner"), cell: (agent) => agent.owner.name },
    // One line for each working key, so that the columns line up across the row.
    ...useKeyColumns().map(
      ({ cell, ...column }): Column<Agent> => ({
        ...column,
        cell: ({ keys }) =>
          keys
            .filter((key) => !key.revokedAt)
            .map((key) => (
              <div key={key.id} className="leading-6">
                {cell(key)}
              </div>
            )),
      }),
    ),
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
