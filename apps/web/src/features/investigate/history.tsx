"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ScanSearch, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RowLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { Paged, PagedTable } from "@/components/table/paged";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { ContainmentRecord } from "./contain/containment-record";
import { investigationHref } from "./types";
import { useOwnPage } from "./use-own-page";

const KEEP = { placeholderData: keepPreviousData };

export function PastInvestigations(): ReactNode {
  const t = useTranslations("investigate.past");
  const list = useOwnPage("page", 10);
  const query = useQuery(useTRPC().investigations.browse.queryOptions(list.input, KEEP));
  const columns: Column<Outputs["investigations"]["browse"]["items"][number]>[] = [
    {
      id: "answer",
      header: t("answer"),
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
      cell: ({ isContained }) => <ContainedBadge isContained={isContained} />,
    },
    { id: "by", header: t("by"), cell: ({ startedBy }) => startedBy },
    { id: "when", header: t("when"), layout: "end", cell: ({ createdAt }) => <Time value={createdAt} /> },
  ];
  return (
    <Card flush title={t("title")}>
      <PagedTable
        {...{ query, list, columns }}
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
  const list = useOwnPage("containments", 5);
  const query = useQuery(useTRPC().containments.browse.queryOptions(list.input, KEEP));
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
