"use client";

import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

export function ErrorScreen(): ReactNode {
  const t = useTranslations();
  return (
    <main role="alert" className="grid min-h-dvh place-items-center">
      <Empty
        icon={TriangleAlert}
        title={t("common.loadFailed")}
        action={<Button onClick={() => location.reload()}>{t("common.retry")}</Button>}
      >
        {t("shell.crashed")}
      </Empty>
    </main>
  );
}
