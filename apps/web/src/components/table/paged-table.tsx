"use client";

import type { Page } from "@memwarden/engine";
import { useTranslations } from "next-intl";
import { parseAsArrayOf, parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import type { ListParams } from "@/lib/use-list-params";
import { type Column, valueIn } from "./columns";
import { ColumnsMenu } from "./columns-menu";
import { CsvButton } from "./csv-button";
import { DataTable, type DataTableProps } from "./data-table";
import { FilterBar, type SEARCH, SearchFilter } from "./filters";
import { Paged } from "./paged";
import type { Rows } from "./use-rows";

interface PagedTableProps<Row> extends Pick<DataTableProps<Row>, "label" | "rowHref"> {
  list: ListParams<typeof SEARCH, string>;
  rows: Rows<Page<Row>>;
  columns: Column<NoInfer<Row>>[];
  /** What the search box says that it looks in. */
  search?: string;
  /** Beside the search box. */
  filters?: ReactNode;
  /** Shown when there is nothing at all, as opposed to nothing that matches. */
  empty: ReactNode;
}

/** The one table. The server searches, sorts and pages it, it hides columns and saves CSV, and the URL holds its state. */
export function PagedTable<Row extends { id: string }>({
  list,
  rows: { query, loadPage },
  columns,
  search,
  filters,
  empty,
  ...table
}: PagedTableProps<Row>): ReactNode {
  const t = useTranslations("table");
  const optional = columns.filter((column) => column.optional).map(({ id }) => id);
  const [hidden, setHidden] = useQueryState(
    list.urlKey("hide"),
    parseAsArrayOf(parseAsString).withDefault(optional),
  );
  const chosen = columns.filter(({ id }) => !hidden.includes(id));
  const shown = chosen.length > 0 ? chosen : columns;
  const drawn = shown.map((column) => ({ cell: (row: Row) => valueIn(column, row), ...column }));
  const isBare = query.data?.total === 0 && !query.isPlaceholderData && !list.isFiltered;
  return (
    <>
      {!isBare && (
        <div className="flex flex-wrap items-start justify-end gap-2 border-b py-2.5 pr-2 pl-4 [&>search]:grow [&>search]:basis-64">
          <FilterBar list={list}>
            <SearchFilter list={list} label={search ?? t("search")} />
            {filters}
          </FilterBar>
          <div className="flex flex-wrap items-center justify-end gap-x-1">
            <ColumnsMenu columns={columns} shown={shown.map(({ id }) => id)} onHide={setHidden} />
            <CsvButton name={table.label} columns={shown} loadPage={loadPage} disabled={!query.data?.total} />
          </div>
        </div>
      )}
      <Paged {...{ query, list, empty }}>
        {(rows) => <DataTable {...table} columns={drawn} rows={rows} paging={list.paging} />}
      </Paged>
    </>
  );
}
