"use client";

import { Lock } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { WiderActions } from "./contain/wider-actions";
import { useIsLead } from "./entry-points";
import { PastContainments, PastInvestigations } from "./history";
import { PinsCard } from "./pins/pins-card";
import { StartCard } from "./start-card";

export function InvestigateScreen(): ReactNode {
  const t = useTranslations();
  const isLead = useIsLead();
  // Somebody who came from an agent's page came for the wider actions. They must not move while in use.
  const [isAboutAgent] = useState(useSearchParams().has("agent"));
  const wider = (
    <Card title={t("investigate.wider.title")} hint={t("investigate.wider.hint")}>
      <WiderActions />
    </Card>
  );
  return (
    <>
      <PageHeader title={t("pages.investigate")}>{t("investigate.intro")}</PageHeader>
      {isLead ? (
        <>
          {isAboutAgent && wider}
          <StartCard />
          <PastInvestigations />
          <PinsCard />
          <PastContainments />
          {!isAboutAgent && wider}
        </>
      ) : (
        <Card>
          <Empty icon={Lock} title={t("investigate.leadsOnly")}>
            {t("investigate.leadsOnlyHint")}
          </Empty>
        </Card>
      )}
    </>
  );
}
