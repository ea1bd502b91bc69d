import { parseAsInteger, useQueryState } from "nuqs";
import type { Filtered } from "@/components/table/filters";
import type { Paging } from "@/lib/use-list-params";

interface OwnPage extends Filtered {
  input: { page: number; pageSize: number };
  paging: Paging;
}

/** The page of one of several lists on a screen, kept in the URL under a name of its own. */
export function useOwnPage(name: string, pageSize: number): OwnPage {
  const [page, setPage] = useQueryState(name, parseAsInteger.withDefault(1));
  const input = { page: Math.max(1, page), pageSize };
  return { input, paging: { ...input, setPage, setSort() {} }, isFiltered: false, clearFilters() {} };
}
