"use client";

import { Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { ConnectCard } from "@/features/connect/connect-card";
import { useDemo } from "@/features/demo/use-demo";
import { useWorkspace } from "@/features/shell/workspace";

export function GettingStarted(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const demo = useDemo();
  const demoCard = (
    <Card title={t("demo.offer")}>
      <p className="mb-4 text-muted">{t("demo.offerHint")}</p>
      <Button icon={Sparkles} busy={demo.isOpening} onClick={demo.open}>
        {t("shell.openDemo")}
      </Button>
    </Card>
  );
  return (
    <>
      <PageHeader title={t("start.title")}>{t("start.intro")}</PageHeader>
      <Columns aside={demoCard}>
        {may.write ? (
          <ConnectCard />
        ) : (
          <Card flush>
            <Empty title={t("start.nothingShared")}>{t("start.nothingSharedHint")}</Empty>
          </Card>
        )}
      </Columns>
    </>
  );
}
