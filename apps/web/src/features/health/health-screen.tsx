"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { HeartPulse } from "lucide-react";
import { useTranslations } from "next-intl";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { useStoreName } from "@/components/links";
import { CountedFilter } from "@/components/table/counted-filter";
import { FilterBar, SelectFilter } from "@/components/table/filters";
import { Paged } from "@/components/table/paged";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { Matter } from "./matter";

const FILTERS = { type: parseAsString, storeId: parseAsString };

export function HealthScreen(): ReactNode {
  const t = useTranslations();
  const storeName = useStoreName();
  const { stores } = useWorkspace();
  const list = useListParams(FILTERS);
  const matters = useQuery(
    useTRPC().findings.browse.queryOptions(list.input, {
      placeholderData: keepPreviousData,
      refetchInterval: REFRESH_MS,
    }),
  );
  return (
    <>
      <PageHeader title={t("pages.health")}>{t("health.intro")}</PageHeader>
      {(list.isFiltered || Boolean(matters.data?.total)) && (
        <FilterBar list={list}>
          <CountedFilter
            list={list}
            terms="finding"
            types={Object.keys(matters.data?.types ?? {})}
            counts={matters.data?.types}
          />
          <SelectFilter
            list={list}
            name="storeId"
            label={t("common.store")}
            options={stores.map(({ id }) => ({ value: id, label: storeName(id) }))}
          />
        </FilterBar>
      )}
      <Card flush>
        <Paged
          query={matters}
          list={list}
          empty={
            <Empty icon={HeartPulse} title={t("health.empty")}>
              {t("health.emptyHint")}
            </Empty>
          }
        >
          {(items) => (
            <ul className="divide-y-8 divide-canvas overflow-hidden">
              {items.map(({ matter, ...rest }) => (
                <li key={matter} className="p-4">
                  <Matter {...rest} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
    </>
  );
}
