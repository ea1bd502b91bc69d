"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { type ReactNode, useEffect } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { useStoreName } from "@/components/links";
import { FilterBar, SearchFilter, SelectFilter } from "@/components/table/filters";
import { Paged } from "@/components/table/paged";
import { Key } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { useShortcuts } from "@/lib/use-shortcuts";
import { ProposalPanel } from "./proposal-panel";
import { Queue } from "./queue";

const STATUSES = ["pending", "approved", "rejected"] as const;
const FILTERS = { search: parseAsString, agentId: parseAsString, storeId: parseAsString };
const VIEW = { status: parseAsStringLiteral(STATUSES).withDefault("pending"), id: parseAsString };

export function ReviewScreen(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const storeName = useStoreName();
  const { stores } = useWorkspace();
  const list = useListParams(FILTERS);
  const [{ status, id }, setView] = useQueryStates(VIEW);
  const queue = useQuery(
    useTRPC().proposals.browse.queryOptions(
      { ...list.input, status },
      { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
    ),
  );

  const ids = queue.data?.items.map((proposal) => proposal.id) ?? [];
  const select = (next: string | undefined): void => void setView({ id: next ?? null });
  const neighbour = (step: number): string | undefined => ids[ids.indexOf(id ?? "") + step];
  // The selection is pinned in the URL, so a refresh of the queue never changes what a key press decides.
  const first = queue.isFetching ? undefined : ids[0];
  useEffect(() => {
    if (!id && first) setView({ id: first });
  }, [id, first, setView]);
  useShortcuts({
    j: () => select(neighbour(1) ?? id ?? undefined),
    k: () => select(neighbour(-1) ?? id ?? undefined),
  });

  // Another filter or page is another queue, which starts at its own top.
  const fromTop =
    <Args extends unknown[]>(change: (...args: Args) => void) =>
    (...args: Args): void => {
      change(...args);
      select(undefined);
    };
  const queueList = {
    ...list,
    setFilter: fromTop(list.setFilter),
    clearFilters: fromTop(list.clearFilters),
    paging: { ...list.paging, setPage: fromTop(list.paging.setPage) },
  };

  return (
    <>
      <PageHeader
        title={t("pages.review")}
        actions={
          <p className="flex items-center gap-1 text-[13px] text-muted max-md:hidden">
            <Key>j</Key>
            <Key>k</Key>
            {t("review.move")}
          </p>
        }
      >
        {t("review.intro")}
      </PageHeader>
      <FilterBar list={queueList}>
        <Segmented
          label={t("common.status")}
          value={status}
          options={STATUSES.map((value) => ({ value, label: term("status", value) }))}
          onChange={(next) => setView({ status: next, id: null })}
        />
        <SearchFilter list={queueList} label={t("review.search")} />
        <AgentFilter list={queueList} />
        <SelectFilter
          list={queueList}
          name="storeId"
          label={t("common.store")}
          options={stores.map((store) => ({ value: store.id, label: storeName(store.id) }))}
        />
      </FilterBar>
      <div
        className={id ? "grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]" : ""}
      >
        <Card flush className="overflow-hidden max-lg:order-last">
          <Paged
            query={queue}
            list={queueList}
            empty={
              <Empty icon={CircleCheck} title={t(`review.empty.${status}`)}>
                {t("review.emptyHint")}
              </Empty>
            }
          >
            {(proposals) => <Queue proposals={proposals} selectedId={id} onSelect={select} />}
          </Paged>
        </Card>
        {id && <h2 className="sr-only">{t("review.proposal")}</h2>}
        {id && <ProposalPanel key={id} id={id} onDecided={() => select(neighbour(1) ?? neighbour(-1))} />}
      </div>
    </>
  );
}
