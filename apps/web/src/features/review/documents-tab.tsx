"use client";

import { TABLES } from "@memwarden/engine/vocabulary";
import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReasonBadge } from "@/components/badges";
import { hrefs, RowLink, useStoreName } from "@/components/links";
import { type Column, timeColumn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge, Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { REFRESH_MS } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";

type Waiting = Outputs["documents"]["waiting"]["items"][number];

const hrefOf = ({ documentId, id }: Waiting): string =>
  hrefs.document(documentId, { version: id, from: "review" });

/** A document is decided on its own page, where there is room to read it. */
export function DocumentsTab(): ReactNode {
  const t = useTranslations();
  const storeName = useStoreName();
  const list = useListParams(SEARCH, { ...TABLES.waitingDocuments, name: "documents" });
  const rows = useRows(useTRPC().documents.waiting, list.input, { refetchInterval: REFRESH_MS });
  const columns: Column<Waiting>[] = [
    {
      id: "path",
      header: t("pages.document"),
      layout: "main",
      cell: (version) => (
        <div className="grid justify-items-start gap-1">
          <RowLink href={hrefOf(version)}>{version.path}</RowLink>
          <Badges>
            <Badge tone={version.isNew ? "good" : "info"}>
              {t(version.isNew ? "review.documents.new" : "review.documents.update")}
            </Badge>
            {version.steers && <ReasonBadge code="instruction" />}
          </Badges>
        </div>
      ),
    },
    { id: "domain", header: t("knowledge.domain") },
    { id: "store", header: t("common.store"), value: (version) => storeName(version.storeId) },
    { id: "authorName", header: t("knowledge.addedBy") },
    timeColumn("createdAt", t("common.when")),
  ];
  return (
    <Card flush>
      <PagedTable
        label={t("knowledge.documents")}
        {...{ list, rows, columns }}
        rowHref={hrefOf}
        empty={
          <Empty icon={CircleCheck} title={t("review.documents.empty")}>
            {t("review.documents.emptyHint")}
          </Empty>
        }
      />
    </Card>
  );
}
