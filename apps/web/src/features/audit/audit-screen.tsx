"use client";

import { AUDIT_ACTIONS } from "@memwarden/engine/vocabulary";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { FilterBar, SearchFilter, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useWorkspace } from "@/features/shell/workspace";
import { useTermOptions } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { type AuditEvent, EventAction, EventTarget } from "./event";

const FILTERS = {
  search: parseAsString,
  action: parseAsStringLiteral(AUDIT_ACTIONS),
  actorId: parseAsString,
  targetId: parseAsString,
};

export function AuditScreen(): ReactNode {
  const t = useTranslations();
  const trpc = useTRPC();
  const options = useTermOptions();
  const { agents, person } = useWorkspace();
  const list = useListParams(FILTERS, { sorts: ["createdAt"] });
  const events = useQuery(trpc.team.audit.queryOptions(list.input, { placeholderData: keepPreviousData }));
  const people = useQuery(trpc.members.list.queryOptions()).data?.members ?? [];

  const columns: Column<AuditEvent>[] = [
    {
      id: "createdAt",
      header: t("common.when"),
      sortable: true,
      cell: (event) => (
        <span className="text-muted">
          <Time value={event.createdAt} as="full" />
        </span>
      ),
    },
    { id: "actor", header: t("audit.who"), cell: (event) => <ActorLink {...event.actor} /> },
    { id: "action", header: t("audit.action"), cell: (event) => <EventAction event={event} /> },
    { id: "target", header: t("audit.what"), layout: "main", cell: (event) => <EventTarget event={event} /> },
    {
      id: "trigger",
      header: t("common.trigger"),
      cell: (event) => (
        <span className="block max-w-44 truncate text-muted" title={event.trigger}>
          {event.trigger}
        </span>
      ),
    },
  ];
  return (
    <>
      <PageHeader title={t("pages.audit")}>
        {t(person.role === "lead" ? "audit.intro" : "audit.ownIntro")}
      </PageHeader>
      <FilterBar list={list}>
        <SearchFilter list={list} label={t("audit.search")} />
        <SelectFilter
          list={list}
          name="actorId"
          label={t("audit.who")}
          options={[...people, ...agents].map(({ id, name }) => ({ value: id, label: name }))}
        />
        <SelectFilter
          list={list}
          name="action"
          label={t("audit.action")}
          options={options("action", AUDIT_ACTIONS)}
        />
      </FilterBar>
      {list.input.targetId && <Notice>{t("audit.oneTarget")}</Notice>}
      <Card flush>
        <PagedTable
          label={t("pages.audit")}
          {...{ list, columns }}
          query={events}
          empty={<Empty icon={ScrollText} title={t("audit.empty")} />}
        />
      </Card>
    </>
  );
}
