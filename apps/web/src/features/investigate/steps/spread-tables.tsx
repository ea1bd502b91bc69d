"use client";

import { TABLES, type TableOrder } from "@memwarden/engine/vocabulary";
import { type Messages, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { ActorLink, hrefs, RowLink, StoreLink } from "@/components/links";
import { type Column, figureColumn, timeColumn } from "@/components/table/columns";
import { SEARCH } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Badge } from "@/components/ui/badge";
import { Empty } from "@/components/ui/states";
import { MemoryCell } from "@/features/memories/memory-cell";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { type ListParams, useListParams } from "@/lib/use-list-params";

type Tab = keyof Messages["investigate"]["spread"]["tabs"];
type Props<Of extends Tab> = { memoryId: string; tab: Of };
type Reader = Outputs["investigations"]["readers"]["items"][number];

function useTab<Sort extends string>(
  tab: Tab,
  order: TableOrder<Sort>,
): { list: ListParams<typeof SEARCH, Sort>; label: string; empty: ReactNode } {
  const t = useTranslations("investigate.spread");
  return {
    list: useListParams(SEARCH, { ...order, name: tab, pageSize: 5 }),
    label: t(`tabs.${tab}`),
    empty: <Empty title={t(`empty.${tab}`)} />,
  };
}

const agentCell = ({ agentId, agentName }: Pick<Reader, "agentId" | "agentName">): ReactNode => (
  <ActorLink id={agentId} name={agentName} />
);

export function ReadersTable({ memoryId, tab }: Props<"sessions" | "agents">): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const table = useTab(tab, TABLES.readers);
  const rows = useRows(useTRPC().investigations.readers, { ...table.list.input, id: memoryId, by: tab });
  const status = ({ live }: Reader): string =>
    live ? t("investigate.spread.live") : term("status", "ended");
  const who: Record<typeof tab, Column<Reader>[]> = {
    agents: [{ id: "name", header: t("common.agent"), layout: "main", cell: agentCell }],
    sessions: [
      {
        id: "name",
        header: t("pages.session"),
        layout: "main",
        value: ({ title }) => title,
        cell: ({ id, title }) => <RowLink href={hrefs.session(id)}>{title}</RowLink>,
      },
      { id: "agentName", header: t("common.agent"), cell: agentCell },
      {
        id: "live",
        header: t("common.status"),
        value: status,
        cell: (reader) => <Badge tone={reader.live ? "warn" : "neutral"}>{status(reader)}</Badge>,
      },
    ],
  };
  const columns: Column<Reader>[] = [
    ...who[tab],
    figureColumn("reads", t("investigate.spread.reads")),
    timeColumn("firstAt", t("investigate.spread.first")),
    timeColumn("lastAt", t("investigate.spread.last")),
  ];
  return <PagedTable {...table} {...{ rows, columns }} />;
}

export function TracesTable({ memoryId, tab }: Props<"traces">): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const table = useTab(tab, TABLES.traces);
  const rows = useRows(useTRPC().traces.browse, { ...table.list.input, memoryId });
  const columns: Column<Outputs["traces"]["browse"]["items"][number]>[] = [
    {
      id: "query",
      header: t("traces.query"),
      layout: "main",
      cell: ({ id, query, door }) => (
        <RowLink href={hrefs.trace(id)}>{query || term("doorTitle", door)}</RowLink>
      ),
    },
    { id: "door", header: t("traces.door"), value: ({ door }) => term("door", door) },
    { id: "agentName", header: t("common.agent"), cell: agentCell },
    timeColumn("createdAt", t("common.when")),
  ];
  return <PagedTable {...table} {...{ rows, columns }} />;
}

export function ExportsTable({ memoryId, tab }: Props<"exports">): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const table = useTab(tab, TABLES.exports);
  const rows = useRows(useTRPC().team.exports, { ...table.list.input, memoryId });
  const columns: Column<Outputs["team"]["exports"]["items"][number]>[] = [
    {
      id: "actorName",
      header: t("audit.who"),
      layout: "main",
      cell: ({ actorId, actorName }) => <ActorLink id={actorId} name={actorName} />,
    },
    {
      id: "format",
      header: t("investigate.spread.format"),
      value: ({ format }) => term("exportFormat", format),
    },
    timeColumn("createdAt", t("common.when")),
  ];
  return <PagedTable {...table} {...{ rows, columns }} />;
}

export function DescendantsTable({ memoryId, tab }: Props<"derived" | "suggested">): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const table = useTab(tab, TABLES.descendants);
  const rows = useRows(useTRPC().investigations.descendants, {
    ...table.list.input,
    id: memoryId,
    relation: tab,
  });
  const columns: Column<Outputs["investigations"]["descendants"]["items"][number]>[] = [
    {
      id: "text",
      header: t("pages.memory"),
      layout: "main",
      cell: (memory) => <MemoryCell memory={memory} />,
    },
    {
      id: "authorName",
      header: t("memory.writtenBy"),
      cell: (one) => <ActorLink id={one.authorId} name={one.authorName} />,
    },
    { id: "store", header: t("common.store"), cell: ({ storeId }) => <StoreLink id={storeId} /> },
    {
      id: "status",
      header: t("common.status"),
      value: ({ status }) => term("status", status),
      cell: ({ status }) => <StatusBadge status={status} />,
    },
  ];
  return <PagedTable {...table} {...{ rows, columns }} />;
}
