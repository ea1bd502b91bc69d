"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Count } from "@/components/ui/count";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Time, TimeOrNever } from "@/components/ui/time";
import { Retention } from "@/features/privacy/retention";
import { useWorkspace } from "@/features/shell/workspace";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import type { Status } from "./dream";

export function NightlyCard({ status: { dream } }: { status: Status }): ReactNode {
  const t = useTranslations("dreams");
  const say = useServerText();
  return (
    <Card title={t("nightlyTitle")}>
      <div className="grid grid-cols-1 gap-3">
        {dream.error && <Notice tone="bad">{t("failed", { error: say(dream.error) })}</Notice>}
        <Facts>
          <Fact label={t("nextRun")}>
            <Due at={dream.dueAt} />
          </Fact>
          <Fact label={t("model")}>{t(dream.hasModel ? "hasModel" : "noModel")}</Fact>
        </Facts>
      </div>
    </Card>
  );
}

export function UpkeepCard({ status: { upkeep, turnDays } }: { status: Status }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const term = useTerm();
  return (
    <Card title={t("dreams.upkeep")} hint={t("dreams.upkeepHint")}>
      <div className="grid grid-cols-1 gap-3">
        {upkeep.error && <Notice tone="bad">{t("dreams.failed", { error: say(upkeep.error) })}</Notice>}
        <Facts>
          <Fact label={t("dreams.nextRun")}>
            <Due at={upkeep.dueAt} />
          </Fact>
          <Fact label={t("dreams.lastRun")}>
            <TimeOrNever value={upkeep.lastRunAt} />
          </Fact>
        </Facts>
        {upkeep.report && (
          <dl className="grid grid-cols-[minmax(0,1fr)_auto] gap-y-1 rounded-md bg-canvas p-3 text-[13px]">
            {Object.entries(upkeep.report).map(([step, count]) => (
              <div key={step} className={count > 0 ? "contents" : "contents text-muted"}>
                <dt>{term("upkeep", step)}</dt>
                <dd className="figure text-right">
                  <Count value={count} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        <div className="border-t pt-3">
          <Retention of="turns" days={turnDays} />
        </div>
      </div>
    </Card>
  );
}

function Due({ at }: { at: string | null }): ReactNode {
  const t = useTranslations("dreams");
  const { teams, teamId } = useWorkspace();
  const isDemo = teams.some((team) => team.id === teamId && team.isDemo);
  if (!at) return <span className="text-muted">{t(isDemo ? "notInDemo" : "notScheduled")}</span>;
  return new Date(at) <= new Date() ? t("dueNow") : <Time value={at} as="full" />;
}
