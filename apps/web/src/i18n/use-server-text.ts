import { useLocale, useTranslations } from "next-intl";
import { type Catalogue, translate, translateWords } from "./server-text/translate";
import { useList } from "./use-list";

function useTranslator(translator: typeof translate): (english: string) => string {
  const locale = useLocale();
  // The codes come from the catalogue itself, at run time.
  const render = useTranslations("server") as unknown as Catalogue["render"];
  const list = useList();
  return (english) => (locale === "en" ? english : translator(english, { render, list }));
}

/** For every sentence that the server worded: errors, warnings, advice and notes. */
export function useServerText(): (message: string) => string {
  return useTranslator(translate);
}

/** For a word or a list of words of the server's, such as the types that were masked. */
export function useServerWords(): (words: string) => string {
  return useTranslator(translateWords);
}
