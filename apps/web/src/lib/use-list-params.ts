import {
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesKeysMap,
  useQueryStates,
} from "nuqs";

export type Order = "asc" | "desc";

/** A list's page and order. */
export interface Paging {
  page: number;
  pageSize: number;
  sort?: string;
  order?: Order;
  setPage(page: number): void;
  setSort(sort: string, order: Order): void;
}

type ValuesOf<Parsers> = {
  [Key in keyof Parsers]: Parsers[Key] extends { parse(text: string): infer Value }
    ? NonNullable<Value> | undefined
    : never;
};

export interface ListParams<Filters, Sort> {
  /** Ready to send as the query's input. */
  input: ValuesOf<Filters> & { page: number; pageSize: number; sort: Sort | undefined; order: Order };
  paging: Paging;
  isFiltered: boolean;
  setFilter(name: keyof Filters & string, value: string | undefined): void;
  clearFilters(): void;
}

interface Options<Sort> {
  /** The first is the default. */
  sorts?: readonly Sort[];
  order?: Order;
  pageSize?: number;
}

/** A list's filters, order and page, kept in the URL. A value that makes no sense is ignored. */
export function useListParams<Filters extends UseQueryStatesKeysMap, const Sort extends string = never>(
  filters: Filters,
  { sorts = [], order: defaultOrder = "desc", pageSize = 25 }: Options<Sort> = {},
): ListParams<Filters, Sort> {
  const [place, setPlace] = useQueryStates({
    page: parseAsInteger.withDefault(1),
    sort: parseAsString,
    order: parseAsStringLiteral(["asc", "desc"]).withDefault(defaultOrder),
  });
  const [values, setValues] = useQueryStates<UseQueryStatesKeysMap>(filters);
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== "");
  const sort = sorts.find((name) => name === place.sort) ?? sorts[0];
  const position = { page: Math.max(1, place.page), pageSize, sort, order: place.order };

  function filter(changes: Record<string, string | null> | null): void {
    setValues(changes);
    setPlace({ page: null });
  }
  return {
    input: { ...(Object.fromEntries(given) as ValuesOf<Filters>), ...position },
    paging: {
      ...position,
      setPage: (page) => setPlace({ page }, { history: "push" }),
      setSort: (sort, order) => setPlace({ sort, order, page: null }),
    },
    isFiltered: given.length > 0,
    setFilter: (name, value) => filter({ [name]: value || null }),
    clearFilters: () => filter(null),
  };
}
