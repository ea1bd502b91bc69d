import { useTranslations } from "next-intl";
import type messages from "./en";

export type TermGroup = keyof (typeof messages)["terms"];

/** The catalogue's words for one of the engine's codes. A code that it does not know shows as it is. */
export function useTerm(): (group: TermGroup, code: string) => string {
  const t = useTranslations("terms");
  return (group, code) => {
    const key = `${group}.${code.replaceAll(".", "_")}` as Parameters<typeof t>[0];
    return t.has(key) ? t(key) : code;
  };
}

/** Codes as the options of a menu. */
export function useTermOptions(): (
  group: TermGroup,
  codes: readonly string[],
) => { value: string; label: string }[] {
  const term = useTerm();
  return (group, codes) => codes.map((value) => ({ value, label: term(group, value) }));
}
