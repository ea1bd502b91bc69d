import { useFormatter } from "next-intl";

/** Items in a row, with the language's own separator and no "and". */
export function useList(): (items: Iterable<string>) => string {
  const format = useFormatter();
  return (items) => format.list(items, { style: "narrow" });
}
