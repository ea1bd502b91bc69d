import { CHANGE_TYPES } from "@memwarden/engine/vocabulary";
import { MoonStar } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import type { Filtered } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Badge, Badges } from "@/components/ui/badge";
import { Count } from "@/components/ui/count";
import { Empty, type Query } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Paging } from "@/lib/use-list-params";
import { countChanges, type Dream } from "./dream";
import { DreamState } from "./dream-state";

interface DreamsTableProps {
  query: Query<{ items: Dream[]; total: number }>;
  list: Filtered & { paging: Paging };
}

export function DreamsTable({ query, list }: DreamsTableProps): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const columns: Column<Dream>[] = [
    {
      id: "when",
      header: t("common.when"),
      cell: ({ id, createdAt, startedBy }) => (
        <div className="w-max">
          <RowLink href={hrefs.dream(id)}>
            <Time value={createdAt} as="full" />
          </RowLink>
          <span className="block max-w-44 truncate text-[13px] text-muted">
            {startedBy ? t("dreams.startedBy", { name: startedBy }) : t("dreams.nightly")}
          </span>
        </div>
      ),
    },
    { id: "state", header: t("common.status"), cell: (dream) => <DreamState dream={dream} /> },
    {
      id: "changes",
      header: t("dreams.changes"),
      layout: "main",
      cell: (dream) =>
        countChanges(dream) === 0 ? (
          <span className="text-muted">{t("common.none")}</span>
        ) : (
          <Badges>
            {CHANGE_TYPES.filter((type) => dream.counts[type]).map((type) => (
              <Badge key={type}>
                {term("change", type)} <span className="text-ink">{dream.counts[type]}</span>
              </Badge>
            ))}
          </Badges>
        ),
    },
    {
      id: "sessions",
      header: t("dreams.sessionsRead"),
      layout: "end",
      cell: (dream) => (
        <span className="figure">
          <Count value={dream.sessions} />
        </span>
      ),
    },
  ];
  return (
    <PagedTable
      label={t("pages.dreams")}
      {...{ query, list, columns }}
      rowHref={(dream) => hrefs.dream(dream.id)}
      empty={
        <Empty icon={MoonStar} title={t("dreams.empty")}>
          {t("dreams.emptyHint")}
        </Empty>
      }
    />
  );
}
