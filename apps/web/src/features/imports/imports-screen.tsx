"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Import as ImportIcon, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { PagedTable } from "@/components/table/paged";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Count } from "@/components/ui/count";
import { Meta } from "@/components/ui/meta";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { ImportStatus, OutcomeCounts } from "./outcomes";
import { type Import, PROGRESS_MS } from "./types";

export function ImportsScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const list = useListParams({});
  const query = useQuery(
    useTRPC().imports.browse.queryOptions(list.input, {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.items.some((one) => one.status === "running") ? PROGRESS_MS : REFRESH_MS,
    }),
  );
  const columns: Column<Import>[] = [
    {
      id: "source",
      header: t("pages.import"),
      layout: "main",
      cell: ({ id, source, format, startedBy }) => (
        <>
          <RowLink href={hrefs.import(id)}>{source}</RowLink>
          <Meta>
            <span>{term("importFormat", format)}</span>
            <span>{t("imports.startedBy", { name: startedBy })}</span>
          </Meta>
        </>
      ),
    },
    { id: "when", header: t("common.when"), cell: ({ createdAt }) => <Time value={createdAt} /> },
    { id: "status", header: t("common.status"), cell: ({ status }) => <ImportStatus status={status} /> },
    {
      id: "counts",
      header: t("imports.result"),
      cell: ({ status, counts, done, total }) =>
        status === "running" ? (
          t("imports.progress", { done, total })
        ) : (
          <div className="w-72">
            <OutcomeCounts counts={counts} />
          </div>
        ),
    },
    {
      id: "waiting",
      header: t("imports.waiting"),
      layout: "end",
      cell: ({ waiting }) => (
        <span className="figure">
          <Count value={waiting} />
        </span>
      ),
    },
  ];
  return (
    <>
      <PageHeader
        title={t("pages.imports")}
        actions={
          may.write && (
            <LinkButton href="/imports/new" variant="primary" icon={Plus}>
              {t("pages.newImport")}
            </LinkButton>
          )
        }
      >
        {t("imports.intro")}
      </PageHeader>
      <Card flush>
        <PagedTable
          label={t("pages.imports")}
          {...{ query, list, columns }}
          rowHref={({ id }) => hrefs.import(id)}
          empty={
            <Empty icon={ImportIcon} title={t("imports.empty")}>
              {t.rich("imports.emptyHint", { code: (text) => <code className="figure">{text}</code> })}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
