"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActorLink } from "@/components/links";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";

export function PastExports(): ReactNode {
  const t = useTranslations("exports.past");
  const term = useTerm();
  const { person } = useWorkspace();
  const list = useListParams(SEARCH, { ...TABLES.exports, pageSize: 10 });
  const rows = useRows(useTRPC().team.exports, list.input);
  const columns: Column<Outputs["team"]["exports"]["items"][number]>[] = [
    { id: "format", header: t("format"), layout: "main", value: (row) => term("exportFormat", row.format) },
    { id: "actorName", header: t("by"), cell: (row) => <ActorLink id={row.actorId} name={row.actorName} /> },
    timeColumn("createdAt", t("when")),
  ];
  const empty = (
    <Empty icon={Download} title={t("empty")}>
      {t("emptyHint")}
    </Empty>
  );
  return (
    <Card flush title={t("title")} hint={t("hint", { isLead: String(person.role === "lead") })}>
      <PagedTable label={t("title")} {...{ rows, list, columns, empty }} />
    </Card>
  );
}
