import { isPartOfId, type Page, pageWindow, type TableInput, wordsOf } from "./paging";

type Value = string | number | boolean | Date | null | undefined;

interface Table<Row, Sort extends string> {
  /** What a row is sorted by in each column. */
  places(row: Row): Record<Sort, Value>;
  searched(row: Row): (string | null | undefined)[];
  /** Each filter that is given must equal the row's place of that name. */
  filters?: Partial<Record<Sort, Value>>;
}

const collator = new Intl.Collator("en", { numeric: true });

/** `pageOfTable` for a table that stays small, or whose columns are worked out in code. Rows come oldest first. */
export function pageOfRows<Row extends { id: string }, Sort extends string>(
  rows: Row[],
  { places, searched, filters = {} }: Table<Row, NoInfer<Sort>>,
  input: TableInput<Sort>,
): Page<Row> {
  const words = wordsOf(input.search?.toLowerCase());
  const given = (Object.keys(filters) as Sort[]).filter((name) => filters[name] !== undefined);
  const matching = rows
    .map((row) => ({ row, place: places(row), text: searched(row).join("\n").toLowerCase() }))
    .filter(({ place }) => given.every((name) => place[name] === filters[name]))
    .filter(({ row, text }) =>
      words.every((word) => text.includes(word) || (isPartOfId(word) && row.id.includes(word))),
    )
    .sort((first, second) => compare(first.place[input.sort], second.place[input.sort]));
  if (input.order === "desc") matching.reverse();
  const { skip, take } = pageWindow(input);
  return { items: matching.slice(skip, skip + take).map(({ row }) => row), total: matching.length };
}

/** Nothing comes before anything. */
function compare(first: Value, second: Value): number {
  if (first == null || second == null) return Number(first != null) - Number(second != null);
  return typeof first === "string" ? collator.compare(first, String(second)) : Number(first) - Number(second);
}
