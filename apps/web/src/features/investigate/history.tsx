"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ScanSearch, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { RowLink } from "@/components/links";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { Paged } from "@/components/table/paged";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { ContainmentRecord } from "./contain/containment-record";
import { investigationHref } from "./types";

const STATUSES = { contained: "contained", open: "notContained" } as const;
const FILTERS = { ...SEARCH, status: parseAsStringLiteral(["contained", "open"]) };

export function PastInvestigations(): ReactNode {
  const t = useTranslations("investigate.past");
  const status = useTranslations("investigate");
  const list = useListParams(FILTERS, { ...TABLES.investigations, pageSize: 10 });
  const rows = useRows(useTRPC().investigations.browse, list.input);
  const columns: Column<Outputs["investigations"]["browse"]["items"][number]>[] = [
    {
      id: "answer",
      header: t("answer"),
      value: ({ answer, memoryText }) => answer || memoryText,
      layout: "main",
      cell: ({ id, answer, memoryText }) => (
        <>
          <RowLink href={investigationHref(id)}>{answer || memoryText || t("untitled")}</RowLink>
          {answer && (
            <p className="mt-0.5 line-clamp-1 text-[13px] text-muted wrap-anywhere">
              {memoryText ? t("cause", { text: memoryText }) : t("noCause")}
            </p>
          )}
        </>
      ),
    },
    {
      id: "status",
      header: t("status"),
      value: ({ isContained }) => status(isContained ? "contained" : "notContained"),
      cell: ({ isContained }) => <ContainedBadge isContained={isContained} />,
    },
    { id: "startedBy", header: t("by") },
    timeColumn("createdAt", t("when")),
  ];
  return (
    <Card flush title={t("title")}>
      <PagedTable
        {...{ list, rows, columns }}
        filters={
          <SelectFilter
            list={list}
            name="status"
            label={t("status")}
            options={Object.entries(STATUSES).map(([value, key]) => ({ value, label: status(key) }))}
          />
        }
        label={t("title")}
        rowHref={({ id }) => investigationHref(id)}
        empty={
          <Empty icon={ScanSearch} title={t("empty")}>
            {t("emptyHint")}
          </Empty>
        }
      />
    </Card>
  );
}

export function ContainedBadge({ isContained }: { isContained: boolean }): ReactNode {
  const t = useTranslations("investigate");
  return <Badge tone={isContained ? "good" : "warn"}>{t(isContained ? "contained" : "notContained")}</Badge>;
}

export function PastContainments(): ReactNode {
  const t = useTranslations("investigate.containments");
  const list = useListParams({}, { name: "containments", pageSize: 5 });
  const query = useQuery(
    useTRPC().containments.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );
  return (
    <Card flush title={t("title")} hint={t("hint")}>
      <Paged {...{ query, list }} empty={<Empty icon={ShieldCheck} title={t("empty")} />}>
        {(containments) => (
          <ul className="divide-y">
            {containments.map((containment) => (
              <li key={containment.id} className="p-4">
                <ContainmentRecord containment={containment} isListed />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
