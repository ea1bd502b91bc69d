"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { Bot } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import { type Column, timeColumn, valueIn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { ConnectButton } from "@/features/connect/connect-button";
import { useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useKeyColumns } from "./key-health";
import { NewAgentDialog } from "./new-key-dialogs";

type Agent = Outputs["agents"]["browse"]["items"][number];

const working = (keys: Agent["keys"]): Agent["keys"] => keys.filter((key) => !key.revokedAt);

export function AgentsScreen(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const list = useListParams(SEARCH, { sorts: ["name", ...TABLES.agents.sorts], order: "asc" });
  const rows = useRows(useTRPC().agents.browse, list.input);

  const columns: Column<Agent>[] = [
    {
      id: "name",
      header: t("common.agent"),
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
    { id: "owner", header: t("agents.owner"), value: (agent) => agent.owner.name },
    { ...timeColumn<Agent>("createdAt", t("common.created")), optional: true },
    // One line for each working key, so that the columns line up across the row.
    ...useKeyColumns().map(
      (column): Column<Agent> => ({
        id: column.id,
        header: column.header,
        value: ({ keys }) =>
          working(keys)
            .map((key) => valueIn(column, key))
            .join("\n"),
        cell: ({ keys }) =>
          working(keys).map((key) => (
            <div key={key.id} className="leading-6">
              {column.cell?.(key)}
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
      <Card flush>
        <PagedTable
          label={t("pages.agents")}
          {...{ list, rows, columns }}
          search={t("agents.search")}
          rowHref={(agent) => hrefs.agent(agent.id)}
          empty={
            <Empty icon={Bot} title={t("agents.empty")} action={<ConnectButton />}>
              {t("agents.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
