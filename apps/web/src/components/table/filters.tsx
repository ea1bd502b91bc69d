"use client";

import clsx from "clsx";
import { Search, SearchX, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { createParser, parseAsString } from "nuqs";
import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { useShortcuts } from "@/lib/use-shortcuts";
import { Button } from "../ui/button";
import { type Option, Select } from "../ui/fields";
import { Empty } from "../ui/states";

const TYPING_PAUSE_MS = 250;

/** The filter that every table has. */
export const SEARCH = { search: parseAsString };

export const parseAsDay = createParser({
  parse: (text) => (/^2\d{3}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text ? text : null),
  serialize: String,
});

export interface Filtered {
  isFiltered: boolean;
  clearFilters(): void;
}

interface FilterProps<Name extends string> {
  list: {
    input: Partial<Record<NoInfer<Name>, string>>;
    setFilter(name: NoInfer<Name>, value: string | undefined): void;
  };
  name: Name;
  label: string;
}

export function FilterBar({ list, children }: { list: Filtered; children: ReactNode }): ReactNode {
  const t = useTranslations("table");
  return (
    <search className="flex flex-wrap items-center gap-2">
      {children}
      {list.isFiltered && (
        <Button variant="quiet" icon={X} onClick={list.clearFilters}>
          {t("clear")}
        </Button>
      )}
    </search>
  );
}

export function SelectFilter<Name extends string>({
  list,
  name,
  label,
  options,
}: FilterProps<Name> & { options: Option[] }): ReactNode {
  const t = useTranslations("table");
  const value: string = list.input[name] ?? "";
  // A link can filter by something that the menu does not offer, and the menu must not hide that.
  const unlisted =
    value && !options.some((option) => option.value === value) ? [{ value, label: value }] : [];
  return (
    <Select
      aria-label={label}
      value={value}
      onChange={(event) => list.setFilter(name, event.target.value)}
      options={[{ value: "", label: t("any", { filter: label }) }, ...options, ...unlisted]}
      className={value ? "max-w-48 border-accent" : "max-w-34 text-muted field-sizing-content"}
    />
  );
}

export function DayFilter({ list }: Pick<FilterProps<"day">, "list">): ReactNode {
  const t = useTranslations("table");
  const value = list.input.day ?? "";
  return (
    <input
      ref={useUrlValue(value)}
      type="date"
      aria-label={t("day")}
      defaultValue={value}
      onChange={({ target }) => list.setFilter("day", parseAsDay.parse(target.value) ?? undefined)}
      className={clsx("control h-8.5", value ? "border-accent" : "text-muted")}
    />
  );
}

/** The URL may change by itself, as with the back button, but must not overwrite typing. */
function useUrlValue(value: string): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return input;
}

export function SearchFilter({ list, label }: Omit<FilterProps<"search">, "name">): ReactNode {
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const value = list.input.search ?? "";
  const input = useUrlValue(value);
  useShortcuts({ "/": () => input.current?.focus() });
  useEffect(() => () => clearTimeout(pause.current), []);

  return (
    <span className="relative min-w-36 max-w-80 flex-1">
      <Search aria-hidden className="absolute top-2.25 left-2.5 size-4 text-muted" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={label}
        maxLength={500}
        defaultValue={value}
        onChange={({ target }) => {
          clearTimeout(pause.current);
          pause.current = setTimeout(() => list.setFilter("search", target.value), TYPING_PAUSE_MS);
        }}
        className="control h-8.5 w-full text-ellipsis pl-8"
      />
    </span>
  );
}

export function NoMatches({ list }: { list: Filtered }): ReactNode {
  const t = useTranslations("table");
  return (
    <Empty
      icon={SearchX}
      title={t("noMatches")}
      action={<Button onClick={list.clearFilters}>{t("clear")}</Button>}
    />
  );
}
