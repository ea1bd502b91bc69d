import type { Order } from "@memwarden/engine/vocabulary";
import {
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesKeysMap,
  useQueryStates,
} from "nuqs";

/** A list's page and order. */
export interface Paging {
  page: number;
  pageSize: number;
  sorts: readonly string[];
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
  /** The name in the URL of one of its settings. */
  urlKey(setting: string): string;
  isFiltered: boolean;
  setFilter(name: keyof Filters & string, value: string | undefined): void;
  clearFilters(): void;
}

interface Options<Sort> {
  /** The first is the default. */
  sorts?: readonly Sort[];
  order?: Order;
  pageSize?: number;
  /** Sets it apart in the URL from other lists on the screen. */
  name?: string;
}

/** A list's filters, order and page, kept in the URL. A value that makes no sense is ignored. */
export function useListParams<Filters extends UseQueryStatesKeysMap, const Sort extends string = never>(
  filters: Filters,
  { sorts = [], order: defaultOrder = "desc", pageSize = 25, name }: Options<Sort> = {},
): ListParams<Filters, Sort> {
  const urlKey = (setting: string): string => (name ? `${name}.${setting}` : setting);
  const settings = ["page", "sort", "order", ...Object.keys(filters)];
  const urlKeys = Object.fromEntries(settings.map((setting) => [setting, urlKey(setting)]));
  const [place, setPlace] = useQueryStates(
    {
      page: parseAsInteger.withDefault(1),
      sort: parseAsString,
      order: parseAsStringLiteral(["asc", "desc"]).withDefault(defaultOrder),
    },
    { urlKeys },
  );
  const [values, setValues] = useQueryStates<UseQueryStatesKeysMap>(filters, { urlKeys });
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
      sorts,
      setPage: (page) => setPlace({ page }, { history: "push" }),
      setSort: (sort, order) => setPlace({ sort, order, page: null }),
    },
    urlKey,
    isFiltered: given.length > 0,
    setFilter: (name, value) => filter({ [name]: value || null }),
    clearFilters: () => filter(null),
  };
}
