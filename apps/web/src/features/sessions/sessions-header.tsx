"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";

export function SessionsHeader({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const agentId = useSearchParams().get("agentId");
  const views = (
    <Segmented
      label={t("sessions.show")}
      value={usePathname()}
      options={[
        { value: "/sessions", label: t("pages.sessions") },
        { value: "/sessions/log", label: t("pages.log") },
      ]}
      onChange={(path) => router.push(agentId ? `${path}?${new URLSearchParams({ agentId })}` : path)}
    />
  );
  return (
    <PageHeader title={t("pages.sessions")} actions={views}>
      {children}
    </PageHeader>
  );
}
