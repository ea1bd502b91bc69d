"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { Paging } from "@/lib/use-list-params";
import { Loaded, type Query } from "../ui/states";
import { type Filtered, NoMatches } from "./filters";
import { Pager } from "./pager";

interface PagedProps<Row> {
  query: Query<{ items: Row[]; total: number }>;
  list: Filtered & { paging: Paging };
  /** Shown when there is nothing at all, as opposed to nothing that matches. */
  empty: ReactNode;
}

/** A page of any list, with its loading, error and empty states and its pager. */
export function Paged<Row>({
  query,
  list,
  empty,
  children,
}: PagedProps<Row> & { children(rows: Row[]): ReactNode }): ReactNode {
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <div
          aria-busy={query.isPlaceholderData}
          className={clsx("transition-opacity", query.isPlaceholderData && "opacity-60")}
        >
          {total > 0 ? children(items) : list.isFiltered ? <NoMatches list={list} /> : empty}
          <Pager paging={list.paging} total={total} />
        </div>
      )}
    </Loaded>
  );
}
