import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type TermGroup, useTerm } from "@/i18n/use-term";
import { Segmented } from "../ui/segmented";

interface CountedFilterProps<Type extends string> {
  list: { input: { type?: Type }; setFilter(name: "type", value: string | undefined): void };
  terms: TermGroup;
  types: readonly Type[];
  counts: Partial<Record<Type, number>> | undefined;
}

/** A filter by type that says how many there are of each, and offers only those that occur. */
export function CountedFilter<Type extends string>({
  list,
  terms,
  types,
  counts = {},
}: CountedFilterProps<Type>): ReactNode {
  const t = useTranslations("table");
  const term = useTerm();
  const options = types
    .map((value) => ({ value, label: term(terms, value), count: counts[value] ?? 0 }))
    .filter(({ value, count }) => count > 0 || value === list.input.type);
  const count = options.reduce((sum, option) => sum + option.count, 0);
  return (
    <Segmented<Type | undefined>
      label={t("type")}
      value={list.input.type}
      options={[{ value: undefined, label: t("all"), count }, ...options]}
      onChange={(type) => list.setFilter("type", type)}
    />
  );
}
