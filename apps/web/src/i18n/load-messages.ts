import english from "./en";
import type { Locale } from "./locales";

/** Every language's folder has the files that `en/index.ts` lists. */
export async function loadMessages(locale: Locale): Promise<typeof english> {
  const files = Object.keys(english).map(async (name) => [
    name,
    (await import(`./${locale}/${name}.json`)).default,
  ]);
  return Object.fromEntries(await Promise.all(files));
}
