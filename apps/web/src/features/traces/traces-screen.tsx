"use client";

import { DOOR_GROUPS, DOORS, TABLES } from "@memwarden/engine/vocabulary";
import { FlaskConical, Route } from "lucide-react";
import { useTimeZone, useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { ActorLink, hrefs, RowLink, TextLink } from "@/components/links";
import { type Column, figureColumn, timeColumn } from "@/components/table/columns";
import { DayFilter, parseAsDay, SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { ConnectButton } from "@/features/connect/connect-button";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";

const RESULTS = ["served", "nothing"] as const;
const FILTERS = {
  ...SEARCH,
  agentId: parseAsString,
  memoryId: parseAsString,
  door: parseAsStringLiteral([...DOORS, ...DOOR_GROUPS]),
  day: parseAsDay,
  result: parseAsStringLiteral(RESULTS),
};

export function TracesScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const list = useListParams(FILTERS, TABLES.traces);
  const rows = useRows(useTRPC().traces.browse, { ...list.input, timeZone: useTimeZone() });
  const { memoryId } = list.input;

  const columns: Column<Outputs["traces"]["browse"]["items"][number]>[] = [
    {
      id: "query",
      header: t("traces.query"),
      layout: "main",
      cell: ({ id, query, door }) => (
        <RowLink href={hrefs.trace(id)}>
          {query || <span className="text-muted">{term("doorTitle", door)}</span>}
        </RowLink>
      ),
    },
    {
      id: "door",
      header: t("traces.door"),
      value: ({ door }) => term("door", door),
      cell: (trace) => <Badge>{term("door", trace.door)}</Badge>,
    },
    {
      id: "agentName",
      header: t("common.agent"),
      cell: (trace) => <ActorLink id={trace.agentId} name={trace.agentName} />,
    },
    {
      id: "served",
      header: t("traces.served"),
      layout: "end",
      cell: ({ served }) =>
        served ? (
          <span className="figure">{served}</span>
        ) : (
          <span className="text-muted">{t("traces.nothing")}</span>
        ),
    },
    figureColumn("tokens", t("traces.tokens")),
    {
      id: "durationMs",
      header: t("traces.took"),
      layout: "end",
      cell: (trace) => (
        <span className="figure">{t("traces.ms", { value: trace.durationMs.toFixed(0) })}</span>
      ),
    },
    timeColumn("createdAt", t("common.when")),
  ];
  return (
    <>
      <PageHeader
        title={t("pages.traces")}
        actions={
          <LinkButton href="/playground" icon={FlaskConical}>
            {t("pages.playground")}
          </LinkButton>
        }
      >
        {t("traces.intro")}
      </PageHeader>
      {memoryId && (
        <Notice>
          {t.rich("traces.ofMemory", {
            link: (text) => <TextLink href={hrefs.memory(memoryId)}>{text}</TextLink>,
          })}
        </Notice>
      )}
      <Card flush>
        <PagedTable
          label={t("pages.traces")}
          {...{ list, rows, columns }}
          search={t("traces.search")}
          filters={
            <>
              <AgentFilter list={list} />
              <SelectFilter
                list={list}
                name="door"
                label={t("traces.door")}
                options={[
                  ...options("door", DOORS),
                  { value: "recall_or_brief", label: t("table.recallOrBrief") },
                ]}
              />
              <SelectFilter
                list={list}
                name="result"
                label={t("traces.result")}
                options={options("result", RESULTS)}
              />
              <DayFilter list={list} />
            </>
          }
          rowHref={(trace) => hrefs.trace(trace.id)}
          empty={
            <Empty icon={Route} title={t("traces.empty")} action={<ConnectButton />}>
              {t("traces.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
