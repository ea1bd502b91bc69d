/** Each language by its own name, so that a reader who cannot read the page still finds theirs. */
export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  zh: { name: "简体中文", tag: "zh-CN" },
} as const;

export type Locale = keyof typeof LANGUAGES;
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** Holds the reader's choice. Without it, the browser's preference counts. */
export const LOCALE_COOKIE = "memwarden-language";
