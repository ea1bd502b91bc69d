"use client";

import { DOORS } from "@memwarden/engine/vocabulary";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FlaskConical, Route } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { ActorLink, hrefs, RowLink, TextLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { FilterBar, SearchFilter, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";

const RESULTS = ["served", "nothing"] as const;
const FILTERS = {
  search: parseAsString,
  agentId: parseAsString,
  memoryId: parseAsString,
  door: parseAsStringLiteral(DOORS),
  result: parseAsStringLiteral(RESULTS),
};

export function TracesScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const list = useListParams(FILTERS, { sorts: ["createdAt", "served", "tokens", "durationMs"] });
  const traces = useQuery(
    useTRPC().traces.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );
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
    { id: "door", header: t("traces.door"), cell: (trace) => <Badge>{term("door", trace.door)}</Badge> },
    {
      id: "agent",
      header: t("common.agent"),
      cell: (trace) => <ActorLink id={trace.agentId} name={trace.agentName} />,
    },
    {
      id: "served",
      header: t("traces.served"),
      sortable: true,
      layout: "end",
      cell: ({ served }) =>
        served ? (
          <span className="figure">{served}</span>
        ) : (
          <span className="text-muted">{t("traces.nothing")}</span>
        ),
    },
    {
      id: "tokens",
      header: t("traces.tokens"),
      sortable: true,
      layout: "end",
      cell: (trace) => <span className="figure">{trace.tokens}</span>,
    },
    {
      id: "durationMs",
      header: t("traces.took"),
      sortable: true,
      layout: "end",
      cell: (trace) => (
        <span className="figure">{t("traces.ms", { value: trace.durationMs.toFixed(0) })}</span>
      ),
    },
    {
      id: "createdAt",
      header: t("common.when"),
      sortable: true,
      layout: "end",
      cell: (trace) => (
        <span className="text-muted">
          <Time value={trace.createdAt} />
        </span>
      ),
    },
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
      <FilterBar list={list}>
        <SearchFilter list={list} label={t("traces.search")} />
        <AgentFilter list={list} />
        <SelectFilter list={list} name="door" label={t("traces.door")} options={options("door", DOORS)} />
        <SelectFilter
          list={list}
          name="result"
          label={t("traces.result")}
          options={options("result", RESULTS)}
        />
      </FilterBar>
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
          {...{ list, columns }}
          query={traces}
          rowHref={(trace) => hrefs.trace(trace.id)}
          empty={
            <Empty icon={Route} title={t("traces.empty")}>
              {t("traces.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
