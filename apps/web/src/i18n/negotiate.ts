import Negotiator from "negotiator";
import { LOCALES, type Locale } from "./locales";

export function negotiate(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const preferred = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "" } }).language(
    LOCALES,
  );
  return [chosen, preferred].flatMap((wanted) => LOCALES.filter((locale) => locale === wanted))[0] ?? "en";
}
