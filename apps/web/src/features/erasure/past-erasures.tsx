"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { Eraser } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { nonZero } from "./receipt-view";

export function PastErasures(): ReactNode {
  const t = useTranslations();
  const list = useListParams(SEARCH, { ...TABLES.erasures, name: "receipts", pageSize: 10 });
  const rows = useRows(useTRPC().erasures.browse, list.input);
  const columns: Column<Outputs["erasures"]["browse"]["items"][number]>[] = [
    {
      id: "by",
      header: t("audit.what"),
      value: ({ by, reach }) => t("erasure.past.what", { by, reach }),
      cell: ({ id, by, reach }) => (
        <>
          {t("erasure.past.what", { by, reach })}
          <span className="block font-mono text-muted text-xs">{id}</span>
        </>
      ),
    },
    {
      id: "counts",
      header: t("common.details"),
      layout: "main",
      value: ({ counts }) =>
        nonZero(counts)
          .map(([name, count]) => `${t(`erasure.count.${name}`)}: ${count}`)
          .join(" · ") || t("erasure.past.none"),
    },
    {
      id: "actorName",
      header: t("audit.who"),
      cell: ({ actorId, actorName }) => <ActorLink id={actorId} name={actorName} />,
    },
    timeColumn("createdAt", t("common.when")),
  ];
  return (
    <Card flush title={t("erasure.past.title")} hint={t("erasure.past.hint")}>
      <PagedTable
        label={t("erasure.past.title")}
        {...{ list, rows, columns }}
        search={t("table.searchBy")}
        empty={<Empty icon={Eraser} title={t("erasure.past.empty")} />}
      />
    </Card>
  );
}
