import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type messages from "@/i18n/en";

export function titled(page: keyof (typeof messages)["pages"]): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations("pages"))(page) });
}
