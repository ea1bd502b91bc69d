"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { TrendingDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { hrefs } from "@/components/links";
import type { Column } from "@/components/table/data-table";
import { FilterBar, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged";
import { Card } from "@/components/ui/card";
import { Meter } from "@/components/ui/meter";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { MemoryCell } from "@/features/memories/memory-cell";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { HalfLifeCard } from "./half-life-card";
import { Sparkline } from "./sparkline";
import { SpreadCard } from "./spread-card";

type Row = Outputs["decay"]["browse"]["items"][number];

const FILTERS = { kind: parseAsString, when: parseAsStringLiteral(["soon", "faded"]) };

export function DecayScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { kinds } = useWorkspace();
  const list = useListParams(FILTERS, { sorts: ["fadesAt", "strength", "useCount"], order: "asc" });
  const memories = useQuery(
    useTRPC().decay.browse.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );

  const columns: Column<Row>[] = [
    {
      id: "text",
      header: t("pages.memory"),
      layout: "main",
      cell: (memory) => <MemoryCell memory={memory} />,
    },
    { id: "kind", header: t("common.kind"), cell: (memory) => term("kind", memory.kind) },
    { id: "curve", header: t("decay.curveColumn"), cell: (memory) => <Sparkline decay={memory.decay} /> },
    {
      id: "strength",
      header: t("common.strength"),
      sortable: true,
      cell: (memory) => <Meter value={memory.strength} />,
    },
    {
      id: "useCount",
      header: t("common.uses"),
      sortable: true,
      layout: "end",
      cell: (memory) => <span className="figure">{memory.useCount}</span>,
    },
    {
      id: "fadesAt",
      header: t("decay.fades"),
      sortable: true,
      layout: "end",
      cell: (memory) => <End memory={memory} />,
    },
  ];
  const filters = (
    <FilterBar list={list}>
      <Segmented
        label={t("decay.fades")}
        value={list.input.when}
        options={([undefined, "soon", "faded"] as const).map((value) => ({
          value,
          label: t(`decay.when.${value ?? "all"}`),
        }))}
        onChange={(when) => list.setFilter("when", when)}
      />
      <SelectFilter
        list={list}
        name="kind"
        label={t("common.kind")}
        options={kinds
          .filter((kind) => kind.layer === "long_term")
          .map(({ name }) => ({ value: name, label: term("kind", name) }))}
      />
    </FilterBar>
  );
  return (
    <>
      <PageHeader title={t("pages.decay")}>{t("decay.intro")}</PageHeader>
      <div className="grid gap-4 lg:grid-cols-2">
        <SpreadCard onPickKind={(kind) => list.setFilter("kind", kind)} />
        <HalfLifeCard />
      </div>
      <Card flush title={t("decay.list")} hint={t("decay.listHint")} actions={filters}>
        <PagedTable
          label={t("decay.list")}
          {...{ list, columns }}
          query={memories}
          rowHref={(memory) => hrefs.memory(memory.id)}
          empty={
            <Empty icon={TrendingDown} title={t("decay.empty")}>
              {t("decay.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}

/** Whichever comes first: fading or expiring. */
function End({ memory: { expiresAt, decay } }: { memory: Row }): ReactNode {
  const t = useTranslations("decay");
  if (expiresAt && (!decay.fadesAt || expiresAt < decay.fadesAt))
    return t.rich("expires", { time: () => <Time value={expiresAt} /> });
  return (
    decay.fadesAt && (
      <span className={Date.parse(decay.fadesAt) <= decay.now ? "text-warn" : ""}>
        <Time value={decay.fadesAt} />
      </span>
    )
  );
}
