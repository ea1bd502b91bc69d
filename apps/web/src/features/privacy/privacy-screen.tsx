"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { ConsentCard } from "@/features/consent/consent-card";
import { AllowedValuesCard } from "./allowed-values-card";
import { RetentionCard } from "./retention-card";
import { RevealCard } from "./reveal-card";

export function PrivacyScreen(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <PageHeader title={t("pages.privacy")}>{t("privacy.intro")}</PageHeader>
      <div className="grid gap-4">
        <AllowedValuesCard />
        <RevealCard />
        <ConsentCard />
        <RetentionCard />
      </div>
    </>
  );
}
