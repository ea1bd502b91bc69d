"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextLink } from "@/components/links";
import { type Column, DataTable } from "@/components/table/data-table";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { useWorkspace } from "@/features/shell/workspace";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import { type Kind, KindDialog } from "./kind-dialog";

export function KindsScreen(): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const term = useTerm();
  const { kinds, may } = useWorkspace();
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
    { id: "layer", header: t("common.layer"), cell: (kind) => term("layer", kind.layer) },
    {
      id: "store",
      header: t("kinds.defaultStore"),
      cell: (kind) => term("defaultStore", kind.layer === "session" ? "session" : kind.defaultStore),
    },
    { id: "stale", header: t("kinds.staleWhen"), layout: "main", cell: (kind) => say(kind.staleWhen) },
    {
      id: "halfLife",
      header: t("kinds.halfLife"),
      layout: "end",
      cell: ({ name, halfLifeDays }) =>
        halfLifeDays ? (
          <TextLink href={`/decay?tune=${encodeURIComponent(name)}`}>{days(halfLifeDays)}</TextLink>
        ) : (
          days(null)
        ),
    },
    { id: "lifetime", header: t("kinds.lifetime"), layout: "end", cell: (kind) => days(kind.lifetimeDays) },
  ];
  if (may.configure)
    columns.push({
      id: "actions",
      header: t("common.actions"),
      layout: "end",
      cell: (kind) => <KindDialog kind={kind} />,
    });
  return (
    <>
      <PageHeader title={t("pages.kinds")} actions={may.configure && <KindDialog />}>
        {t("kinds.intro")}
      </PageHeader>
      <Card flush>
        <DataTable
          label={t("pages.kinds")}
          columns={columns}
          rows={kinds.map((kind) => ({ ...kind, id: kind.name }))}
        />
      </Card>
    </>
  );
}
