"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, Columns } from "@/components/ui/card";
import { code } from "@/components/ui/code";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { useIsDemo } from "@/features/demo/use-demo";
import { useWorkspace } from "@/features/shell/workspace";
import { ConnectCard } from "./connect-card";
import { KnowledgeCard } from "./platform-steps";
import { isPlatform } from "./tools";
import { useChoice } from "./use-choice";

const POINTS = {
  command: ["key", "config", "repository", "pause"],
  platform: ["dualWrite", "subject", "reach", "history"],
} as const;

export function ConnectScreen(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const isDemo = useIsDemo();
  const [tool] = useChoice();
  const explanation = (
    <Card title={t("connect.what")}>
      <ul className="ml-4 grid list-disc gap-2 text-muted marker:text-edge">
        {POINTS[isPlatform(tool) ? "platform" : "command"].map((point) => (
          <li key={point}>{t.rich(`connect.points.${point}`, { code })}</li>
        ))}
      </ul>
    </Card>
  );
  return (
    <>
      <PageHeader title={t("pages.connect")}>{t("connect.intro")}</PageHeader>
      {may.write ? (
        <Columns aside={explanation}>
          {isDemo && <Notice tone="warn">{t("connect.inDemo")}</Notice>}
          <ConnectCard />
          {tool === "dify" && <KnowledgeCard />}
        </Columns>
      ) : (
        <Card flush>
          <Empty title={t("connect.viewer")} />
        </Card>
      )}
    </>
  );
}
