"use client";

import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

export function NotFoundScreen(): ReactNode {
  const t = useTranslations("shell");
  return (
    <main className="grid min-h-dvh place-items-center">
      <Empty
        icon={SearchX}
        title={t("noSuchPage")}
        action={<LinkButton href="/">{t("toOverview")}</LinkButton>}
      />
    </main>
  );
}
