"use client";

import { IMPORT_STATUSES, TABLES, WRITE_OUTCOMES } from "@memwarden/engine/vocabulary";
import { Import as ImportIcon, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import { type Column, figureColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { PageHeader } from "@/components/ui/page-header";
import { Progress } from "@/components/ui/progress";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { ImportStatus, OutcomeCounts } from "./outcomes";
import { type Import, PROGRESS_MS } from "./types";

const FILTERS = { ...SEARCH, status: parseAsStringLiteral(IMPORT_STATUSES) };

export function ImportsScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const list = useListParams(FILTERS, TABLES.imports);
  const rows = useRows(useTRPC().imports.browse, list.input, {
    refetchInterval: ({ state }) =>
      state.data?.items.some((one) => one.status === "running") ? PROGRESS_MS : REFRESH_MS,
  });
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
    {
      id: "format",
      header: t("investigate.spread.format"),
      optional: true,
      value: ({ format }) => term("importFormat", format),
    },
    { id: "startedBy", header: t("audit.who"), optional: true },
    { id: "createdAt", header: t("common.when"), cell: ({ createdAt }) => <Time value={createdAt} /> },
    {
      id: "status",
      header: t("common.status"),
      value: ({ status }) => t(`imports.status.${status}`),
      cell: ({ status }) => <ImportStatus status={status} />,
    },
    {
      id: "counts",
      header: t("imports.result"),
      value: ({ counts }) =>
        WRITE_OUTCOMES.filter((one) => counts[one])
          .map((one) => `${term("importOutcome", one)} ${counts[one]}`)
          .join(", "),
      cell: ({ status, counts, done, total }) =>
        status === "running" ? (
          <Progress label={t("imports.progress", { done, total })} {...{ done, total }} />
        ) : (
          <div className="w-72">
            <OutcomeCounts counts={counts} />
          </div>
        ),
    },
    figureColumn("waiting", t("imports.waiting")),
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
          {...{ list, rows, columns }}
          filters={
            <SelectFilter
              list={list}
              name="status"
              label={t("common.status")}
              options={IMPORT_STATUSES.map((value) => ({ value, label: t(`imports.status.${value}`) }))}
            />
          }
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
