"use client";

import { STRENGTH_BANDS, TABLES } from "@memwarden/engine/vocabulary";
import { TrendingDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { hrefs } from "@/components/links";
import { type Column, figureColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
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

const FILTERS = {
  ...SEARCH,
  band: parseAsStringLiteral(STRENGTH_BANDS),
  kind: parseAsString,
  when: parseAsStringLiteral(["soon", "faded"]),
};

export function DecayScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { kinds } = useWorkspace();
  const list = useListParams(FILTERS, TABLES.decay);
  const rows = useRows(useTRPC().decay.browse, list.input);

  const columns: Column<Row>[] = [
    {
      id: "text",
      header: t("pages.memory"),
      layout: "main",
      cell: (memory) => <MemoryCell memory={memory} />,
    },
    { id: "kind", header: t("common.kind"), value: (memory) => term("kind", memory.kind) },
    {
      id: "curve",
      header: t("decay.curveColumn"),
      value: null,
      cell: (memory) => <Sparkline decay={memory.decay} />,
    },
    {
      id: "strength",
      header: t("common.strength"),
      cell: (memory) => <Meter value={memory.strength} />,
    },
    figureColumn("useCount", t("common.uses")),
    {
      id: "fadesAt",
      header: t("decay.fades"),
      value: ({ expiresAt, decay }) => [expiresAt, decay.fadesAt].filter(Boolean).sort()[0],
      layout: "end",
      cell: (memory) => <End memory={memory} />,
    },
  ];
  const filters = (
    <>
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
      <SelectFilter
        list={list}
        name="band"
        label={t("common.strength")}
        options={STRENGTH_BANDS.map((value) => ({ value, label: t(`charts.band.${value}`) }))}
      />
    </>
  );
  return (
    <>
      <PageHeader title={t("pages.decay")}>{t("decay.intro")}</PageHeader>
      <div className="grid gap-4 lg:grid-cols-2">
        <SpreadCard />
        <HalfLifeCard />
      </div>
      <Card flush id="rows" title={t("decay.list")} hint={t("decay.listHint")}>
        <PagedTable
          label={t("decay.list")}
          {...{ list, rows, columns, filters }}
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
