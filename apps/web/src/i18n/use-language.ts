import { useRouter } from "next/navigation";
import { useLocale } from "next-intl";
import { remember } from "@/lib/remember";
import { LANGUAGES, LOCALE_COOKIE, LOCALES } from "./locales";

interface LanguageChoice {
  value: string;
  options: { value: string; label: string; lang: string }[];
  onChange(locale: string): void;
}

/** What a language switch needs. The page is drawn again in place, so what was typed stays. */
export function useLanguage(): LanguageChoice {
  const router = useRouter();
  return {
    value: useLocale(),
    options: LOCALES.map((value) => ({ value, label: LANGUAGES[value].name, lang: LANGUAGES[value].tag })),
    onChange(locale) {
      remember(LOCALE_COOKIE, locale);
      router.refresh();
    },
  };
}
