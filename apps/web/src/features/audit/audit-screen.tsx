"use client";

import { ACTION_GROUPS, AUDIT_ACTIONS, TABLES } from "@memwarden/engine/vocabulary";
import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { useTimeZone, useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import type { Column } from "@/components/table/columns";
import { DayFilter, parseAsDay, SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useWorkspace } from "@/features/shell/workspace";
import { useTrigger } from "@/i18n/use-stamps";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { type AuditEvent, EventAction, EventTarget, useTargetText } from "./event";

const FILTERS = {
  ...SEARCH,
  action: parseAsStringLiteral([...AUDIT_ACTIONS, ...ACTION_GROUPS]),
  day: parseAsDay,
  actorId: parseAsString,
  targetId: parseAsString,
};

export function AuditScreen(): ReactNode {
  const t = useTranslations();
  const trpc = useTRPC();
  const triggerName = useTrigger();
  const term = useTerm();
  const targetText = useTargetText();
  const options = useTermOptions();
  const { agents, person } = useWorkspace();
  const list = useListParams(FILTERS, TABLES.audit);
  const rows = useRows(trpc.team.audit, { ...list.input, timeZone: useTimeZone() });
  const people = useQuery(trpc.members.list.queryOptions()).data?.members ?? [];

  const columns: Column<AuditEvent>[] = [
    {
      id: "createdAt",
      header: t("common.when"),
      cell: (event) => (
        <span className="text-muted">
          <Time value={event.createdAt} as="full" />
        </span>
      ),
    },
    {
      id: "actorName",
      header: t("audit.who"),
      value: ({ actor }) => actor.name,
      cell: (event) => <ActorLink {...event.actor} />,
    },
    {
      id: "action",
      header: t("audit.action"),
      value: ({ action }) => term("action", action),
      cell: (event) => <EventAction event={event} />,
    },
    {
      id: "target",
      header: t("audit.what"),
      value: targetText,
      layout: "main",
      cell: (event) => <EventTarget event={event} />,
    },
    {
      id: "trigger",
      header: t("common.trigger"),
      cell: (event) => (
        <span className="block max-w-44 truncate text-muted" title={event.trigger}>
          {triggerName(event.trigger)}
        </span>
      ),
    },
  ];
  return (
    <>
      <PageHeader title={t("pages.audit")}>
        {t(person.role === "lead" ? "audit.intro" : "audit.ownIntro")}
      </PageHeader>
      {list.input.targetId && <Notice>{t("audit.oneTarget")}</Notice>}
      <Card flush>
        <PagedTable
          label={t("pages.audit")}
          {...{ list, rows, columns }}
          search={t("audit.search")}
          filters={
            <>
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
                options={[
                  { value: "turned_away", label: t("table.turnedAway") },
                  ...options("action", AUDIT_ACTIONS),
                ]}
              />
              <DayFilter list={list} />
            </>
          }
          empty={<Empty icon={ScrollText} title={t("audit.empty")} />}
        />
      </Card>
    </>
  );
}
