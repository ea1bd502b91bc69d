"use client";

import { LAYERS, MEMORY_STATUSES, TABLES } from "@memwarden/engine/vocabulary";
import { Brain } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { StatusBadge } from "@/components/badges";
import { ActorLink, hrefs, TextLink, useStoreName } from "@/components/links";
import { type Column, figureColumn, timeColumn } from "@/components/table/columns";
import { SEARCH, SelectFilter } from "@/components/table/filters";
import { PagedTable } from "@/components/table/paged-table";
import { useRows } from "@/components/table/use-rows";
import { Card } from "@/components/ui/card";
import { Meter } from "@/components/ui/meter";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { ConnectButton } from "@/features/connect/connect-button";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { AddMemoryDialog } from "./add-memory-dialog";
import { MemoryCell } from "./memory-cell";
import type { Memory } from "./types";

const FILTERS = {
  ...SEARCH,
  layer: parseAsStringLiteral(LAYERS),
  kind: parseAsString,
  store: parseAsString,
  agentId: parseAsString,
  status: parseAsStringLiteral(MEMORY_STATUSES),
};

export function MemoriesScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const options = useTermOptions();
  const storeName = useStoreName();
  const { kinds, stores, may } = useWorkspace();
  const list = useListParams(FILTERS, TABLES.memories);
  const rows = useRows(useTRPC().memories.browse, list.input);

  const columns: Column<Memory>[] = [
    {
      id: "text",
      header: t("pages.memory"),
      layout: "main",
      cell: (memory) => <MemoryCell memory={memory} />,
    },
    { id: "kind", header: t("common.kind"), value: (memory) => term("kind", memory.kind) },
    {
      id: "store",
      header: t("common.store"),
      cell: ({ storeId, store }) => (
        <TextLink href={hrefs.inStore(storeId)}>
          {stores.some(({ id, name }) => id === storeId && name)
            ? term("store", store)
            : t("memories.private")}
        </TextLink>
      ),
    },
    {
      id: "authorName",
      header: t("memory.writtenBy"),
      cell: (memory) => <ActorLink id={memory.authorId} name={memory.authorName} />,
    },
    {
      id: "status",
      header: t("common.status"),
      value: ({ status }) => term("status", status),
      cell: (memory) => <StatusBadge status={memory.status} />,
    },
    { id: "strength", header: t("common.strength"), cell: (memory) => <Meter value={memory.strength} /> },
    {
      id: "confidence",
      header: t("common.confidence"),
      optional: true,
      cell: (memory) => <Meter value={memory.confidence} />,
    },
    { id: "project", header: t("common.project"), optional: true },
    { id: "subject", header: t("common.subject"), optional: true },
    figureColumn("useCount", t("common.uses")),
    timeColumn("createdAt", t("common.written")),
  ];
  const storeOptions = [
    ...stores.filter((store) => store.name).map(({ id }) => ({ value: id, label: storeName(id) })),
    { value: "private", label: t("memories.allPrivate") },
    ...stores.filter((store) => !store.name).map(({ id }) => ({ value: id, label: storeName(id) })),
  ];
  return (
    <>
      <PageHeader title={t("pages.memories")} actions={may.write && <AddMemoryDialog />}>
        {t("memories.intro")}
      </PageHeader>
      <Card flush>
        <PagedTable
          label={t("pages.memories")}
          {...{ list, rows, columns }}
          search={t("memories.search")}
          filters={
            <>
              <SelectFilter
                list={list}
                name="layer"
                label={t("common.layer")}
                options={options("layer", ["permanent", "long_term"])}
              />
              <SelectFilter
                list={list}
                name="kind"
                label={t("common.kind")}
                options={kinds
                  .filter((kind) => kind.layer !== "session")
                  .map(({ name }) => ({ value: name, label: term("kind", name) }))}
              />
              <SelectFilter list={list} name="store" label={t("common.store")} options={storeOptions} />
              <AgentFilter list={list} />
              <SelectFilter
                list={list}
                name="status"
                label={t("common.status")}
                options={options("status", MEMORY_STATUSES)}
              />
            </>
          }
          rowHref={(memory) => hrefs.memory(memory.id)}
          empty={
            <Empty icon={Brain} title={t("memories.empty")} action={<ConnectButton />}>
              {t("memories.emptyHint")}
            </Empty>
          }
        />
      </Card>
    </>
  );
}
