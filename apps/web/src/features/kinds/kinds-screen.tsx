"use client";

import { LAYERS, TABLES } from "@memwarden/engine/vocabulary";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { TextLink } from "@/components/links";
import type { Column } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { useWorkspace } from "@/features/shell/workspace";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { type Kind, KindDialog } from "./kind-dialog";

const FILTERS = { ...SEARCH, layer: parseAsStringLiteral(LAYERS) };

export function KindsScreen(): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const term = useTerm();
  const { may } = useWorkspace();
  const options = useTermOptions();
  const list = useListParams(FILTERS, { ...TABLES.kinds, pageSize: 50 });
  const rows = useRows(useTRPC().team.kinds, list.input);
  const days = (count: number | null): ReactNode =>
    count ? t("common.days", { count }) : <span className="text-muted">{t("common.none")}</span>;
  const columns: Column<Kind & { id: string }>[] = [
    {
      id: "name",
      header: t("common.kind"),
      cell: ({ name, layer }) =>
        layer === "session" ? (
          term("kind", name)
        ) : (
          <TextLink href={`/memories?kind=${encodeURIComponent(name)}`}>{term("kind", name)}</TextLink>
        ),
    },
    { id: "layer", header: t("common.layer"), value: (kind) => term("layer", kind.layer) },
    {
      id: "defaultStore",
      header: t("kinds.defaultStore"),
      value: (kind) => term("defaultStore", kind.layer === "session" ? "session" : kind.defaultStore),
    },
    { id: "staleWhen", header: t("kinds.staleWhen"), layout: "main", value: (kind) => say(kind.staleWhen) },
    {
      id: "halfLifeDays",
      header: t("kinds.halfLife"),
      layout: "end",
      cell: ({ name, halfLifeDays }) =>
        halfLifeDays ? (
          <TextLink href={`/decay?tune=${encodeURIComponent(name)}`}>{days(halfLifeDays)}</TextLink>
        ) : (
          days(null)
        ),
    },
    {
      id: "lifetimeDays",
      header: t("kinds.lifetime"),
      layout: "end",
      cell: (kind) => days(kind.lifetimeDays),
    },
  ];
  if (may.configure)
    columns.push({
      id: "actions",
      header: t("common.actions"),
      value: null,
      layout: "end",
      cell: (kind) => <KindDialog kind={kind} />,
    });
  return (
    <>
      <PageHeader title={t("pages.kinds")} actions={may.configure && <KindDialog />}>
        {t("kinds.intro")}
      </PageHeader>
      <Card flush>
        <PagedTable
          label={t("pages.kinds")}
          {...{ list, rows, columns }}
          filters={
            <SelectFilter
              list={list}
              name="layer"
              label={t("common.layer")}
              options={options("layer", LAYERS)}
            />
          }
          empty={null}
        />
      </Card>
    </>
  );
}
