"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, Columns } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { ConnectCard } from "./connect-card";

export function ConnectScreen(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const explanation = (
    <Card title={t("connect.what")}>
      <ul className="ml-4 grid list-disc gap-2 text-muted marker:text-edge">
        {(["key", "config", "repository", "pause"] as const).map((point) => (
          <li key={point}>
            {t.rich(`connect.points.${point}`, {
              code: (text) => <code className="figure text-ink">{text}</code>,
            })}
          </li>
        ))}
      </ul>
    </Card>
  );
  return (
    <>
      <PageHeader title={t("pages.connect")}>{t("connect.intro")}</PageHeader>
      {may.write ? (
        <Columns aside={explanation}>
          <ConnectCard />
        </Columns>
      ) : (
        <Card flush>
          <Empty title={t("connect.viewer")} />
        </Card>
      )}
    </>
  );
}
