"use client";

import {
  createColumnHelper,
  functionalUpdate,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { useRouter } from "next/navigation";
import { type MouseEvent, type ReactNode, useMemo } from "react";
import type { Paging } from "@/lib/use-list-params";

export interface ShownColumn<Row> {
  /** For a sortable column, the name that the server sorts by. */
  id: string;
  header: string;
  cell(row: Row): ReactNode;
  /** `main` takes the room that the others leave. `end` is for figures and actions. */
  layout?: "main" | "end";
}

export interface DataTableProps<Row> {
  label: string;
  columns: ShownColumn<Row>[];
  rows: Row[];
  paging?: Paging;
  /** Where a click on the row leads. One of its cells must hold the same link, for the keyboard. */
  rowHref?(row: Row): string;
}

const features = tableFeatures({ rowSortingFeature });
const LAYOUTS = {
  main: "w-full min-w-56 md:min-w-64",
  end: "whitespace-nowrap text-right",
  plain: "whitespace-nowrap",
};
const SORTS = {
  asc: { icon: ArrowUp, aria: "ascending" },
  desc: { icon: ArrowDown, aria: "descending" },
} as const;

/** Draws the rows that it is given. A list of rows takes `PagedTable`; by itself this is for a fixed form. */
export function DataTable<Row extends { id: string }>({
  label,
  columns,
  rows,
  paging,
  rowHref,
}: DataTableProps<Row>): ReactNode {
  const router = useRouter();
  const { sort, order } = paging ?? {};
  const sorting: SortingState = useMemo(
    () => (sort ? [{ id: sort, desc: order === "desc" }] : []),
    [sort, order],
  );
  const helper = createColumnHelper<typeof features, Row>();
  const table = useTable({
    features,
    data: rows,
    columns: helper.columns(
      columns.map(({ id, layout }) =>
        helper.accessor((row: Row) => row.id, {
          id,
          enableSorting: paging?.sorts.includes(id) ?? false,
          sortDescFirst: layout === "end",
        }),
      ),
    ),
    getRowId: (row) => row.id,
    manualSorting: true,
    enableSortingRemoval: false,
    state: { sorting },
    onSortingChange: (update) => {
      const [next] = functionalUpdate(update, sorting);
      if (next) paging?.setSort(next.id, next.desc ? "desc" : "asc");
    },
  });

  function openRow(event: MouseEvent<HTMLElement>, row: Row): void {
    const isOnRow =
      event.target instanceof Element &&
      event.currentTarget.contains(event.target) &&
      !event.target.closest("a, button, select");
    if (rowHref && isOnRow && getSelection()?.isCollapsed) router.push(rowHref(row));
  }

  return (
    <div className="relative overflow-x-auto">
      <table
        aria-label={label}
        className="w-full text-left [&_:is(td,th)]:px-3 [&_:is(td,th):first-child]:pl-4 [&_:is(td,th):last-child]:pr-4"
      >
        <thead className="text-muted text-xs">
          <tr className="h-9">
            {columns.map(({ id, header, layout }) => {
              const column = table.getColumn(id);
              const direction = column?.getIsSorted();
              const { icon: Icon, aria } = direction
                ? SORTS[direction]
                : { icon: ChevronsUpDown, aria: undefined };
              return (
                <th
                  key={id}
                  scope="col"
                  aria-sort={aria}
                  className={clsx("font-medium", LAYOUTS[layout ?? "plain"])}
                >
                  {column?.getCanSort() ? (
                    <button
                      type="button"
                      onClick={column.getToggleSortingHandler()}
                      className={clsx(
                        "inline-flex items-center gap-1 hover:text-ink",
                        direction && "text-ink",
                      )}
                    >
                      {header}
                      <Icon aria-hidden className="size-3.5" />
                    </button>
                  ) : (
                    header
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map(({ id, original }) => (
            <tr
              key={id}
              onClick={(event) => openRow(event, original)}
              className={clsx("border-t", rowHref && "cursor-pointer hover:bg-raised/60")}
            >
              {columns.map((column) => (
                <td key={column.id} className={clsx("py-2.5", LAYOUTS[column.layout ?? "plain"])}>
                  {column.cell(original)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
