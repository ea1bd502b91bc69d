import { CHANGE_TYPES, DREAM_STATES } from "@memwarden/engine/vocabulary";
import { MoonStar } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { hrefs, RowLink } from "@/components/links";
import { type Column, figureColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import type { Rows } from "@/components/table/use-rows";
import { Badge, Badges } from "@/components/ui/badge";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Outputs } from "@/lib/trpc";
import type { ListParams } from "@/lib/use-list-params";
import { countChanges } from "./dream";
import { DreamState } from "./dream-state";

export const FILTERS = { ...SEARCH, state: parseAsStringLiteral(DREAM_STATES) };

interface DreamsTableProps {
  rows: Rows<Outputs["dreams"]["browse"]>;
  list: ListParams<typeof FILTERS, string>;
}

export function DreamsTable({ rows, list }: DreamsTableProps): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const columns: Column<Outputs["dreams"]["browse"]["items"][number]>[] = [
    {
      id: "createdAt",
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
    {
      id: "state",
      header: t("common.status"),
      value: ({ state }) => t(`dreams.state.${state}`),
      cell: (dream) => <DreamState dream={dream} />,
    },
    {
      id: "changes",
      header: t("dreams.changes"),
      value: countChanges,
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
    figureColumn("sessions", t("dreams.sessionsRead")),
  ];
  return (
    <PagedTable
      label={t("pages.dreams")}
      {...{ list, rows, columns }}
      search={t("table.searchBy")}
      filters={
        <SelectFilter
          list={list}
          name="state"
          label={t("common.status")}
          options={DREAM_STATES.map((value) => ({ value, label: t(`dreams.state.${value}`) }))}
        />
      }
      rowHref={(dream) => hrefs.dream(dream.id)}
      empty={
        <Empty icon={MoonStar} title={t("dreams.empty")}>
          {t("dreams.emptyHint")}
        </Empty>
      }
    />
  );
}
