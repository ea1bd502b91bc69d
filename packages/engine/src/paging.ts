import { z } from "zod";
import type { Order, TableOrder } from "./table-orders";

/** A numbered page of a dashboard table. */
export interface Page<T> {
  items: T[];
  total: number;
}

/** For a list whose order is fixed. The largest pages are for reading a whole table into a file. */
export const fixedPageFields = {
  page: z.int().min(1).max(1_000_000).default(1),
  pageSize: z.int().min(1).max(1_000).default(25),
};

export const pageFields = { ...fixedPageFields, order: z.enum(["asc", "desc"]).default("desc") };

export function pageWindow(input: { page: number; pageSize: number }): { skip: number; take: number } {
  return { skip: (input.page - 1) * input.pageSize, take: input.pageSize };
}

/** A stretch of a list that programs walk. Rows that come or go meanwhile shift nothing. */
export interface Slice<T> {
  items: T[];
  nextCursor: string | null;
}

export const cursorFields = {
  cursor: z
    .string()
    .regex(/^[a-z]+_[0-9a-f]{32}$/, "Expected the nextCursor of an earlier answer")
    .optional()
    .describe("The `nextCursor` of the previous answer"),
  limit: z.coerce.number().int().min(1).max(1_000).default(100),
};

/** `rows` holds one more than `limit` when the list goes on. */
export function sliceOf<T extends { id: string }>(rows: T[], limit: number): Slice<T> {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

export const searchField = z.string().trim().max(500).optional();

export interface TableInput<Sort extends string> {
  page: number;
  pageSize: number;
  sort: Sort;
  order: Order;
  search?: string;
}

type TableFields<Sort extends string> = typeof pageFields & {
  sort: z.ZodDefault<z.ZodType<Sort, Sort>>;
  search: typeof searchField;
};

/** What every table is asked: a page, an order and some words. `pageOfTable` or `pageOfRows` answers. */
export function tableFields<Sort extends string>({ sorts, order }: TableOrder<Sort>): TableFields<Sort> {
  return {
    ...fixedPageFields,
    sort: z.enum(sorts).default(sorts[0] as never),
    order: z.enum(["asc", "desc"]).default(order),
    search: searchField,
  };
}

/** Rows that were loaded by the ids of a page, in that page's order. */
export function inOrder<Row extends { id: string }>(rows: Row[], ids: string[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Whether a word is enough of an id to look for among ids. A shorter one would match many by chance. */
export function isPartOfId(word: string): boolean {
  return /^(?:[a-z]{3}_[\da-f]+|[\da-f]{8,32})$/i.test(word);
}

export function wordsOf(search: string | undefined): string[] {
  return search?.match(/\S+/g) ?? [];
}

/** One filter for each word of a search box. */
export function wordFilters(search: string | undefined): { contains: string; mode: "insensitive" }[] {
  return wordsOf(search).map((word) => ({ contains: escapeLike(word), mode: "insensitive" }));
}

/** Prisma passes LIKE's wildcards through. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}
