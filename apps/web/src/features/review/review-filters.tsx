"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { useStoreName } from "@/components/links";
import { FilterBar, SearchFilter, SelectFilter } from "@/components/table/filters";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import type { ReviewList } from "./use-review-params";

export function ReviewFilters({ list }: { list: ReviewList }): ReactNode {
  const t = useTranslations();
  const storeName = useStoreName();
  const { stores } = useWorkspace();
  const projects = useQuery(useTRPC().memories.projects.queryOptions()).data ?? [];
  // Shortcuts pause inside a field, so the keyboard needs a way back out.
  useEffect(() => {
    function leave({ key, target }: KeyboardEvent): void {
      if (!(target instanceof HTMLElement) || !target.closest("search")) return;
      if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) target.blur();
    }
    document.addEventListener("keyup", leave);
    return () => document.removeEventListener("keyup", leave);
  }, []);

  return (
    <FilterBar list={list}>
      <SearchFilter list={list} label={t("review.search")} />
      <SelectFilter
        list={list}
        name="project"
        label={t("common.project")}
        options={projects.map((project) => ({ value: project, label: project }))}
      />
      <SelectFilter
        list={list}
        name="storeId"
        label={t("common.store")}
        options={stores.map((store) => ({ value: store.id, label: storeName(store.id) }))}
      />
      <AgentFilter list={list} />
    </FilterBar>
  );
}
