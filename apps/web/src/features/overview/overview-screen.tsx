"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTimeZone, useTranslations } from "next-intl";
import { parseAsNumberLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { SERIES } from "@/components/charts/chart-style";
import { hrefs, TextLink } from "@/components/links";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import { Stat, Stats } from "@/components/ui/stat";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { REFRESH_MS, useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { ActivityChart } from "./activity-chart";
import { GettingStarted } from "./getting-started";
import { LatestEvents, WaitingProposals } from "./latest";

const PERIODS = [7, 30, 90] as const;

const writes =
  (action: string) =>
  (day: string): string =>
    hrefs.auditWhere({ action, day });
const recalls =
  (result: string) =>
  (day: string): string =>
    hrefs.tracesWhere({ door: "recall_or_brief", result, day });

export function OverviewScreen(): ReactNode {
  const t = useTranslations();
  const [days, setDays] = useQueryState("days", parseAsNumberLiteral(PERIODS).withDefault(30));
  const overview = useQuery(
    useTRPC().team.overview.queryOptions(
      { days, timeZone: useTimeZone() },
      { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
    ),
  );
  const periods = PERIODS.map((value) => ({ value, label: t("common.days", { count: value }) }));
  return (
    <Loaded query={overview}>
      {(data) =>
        data.hasStarted ? (
          <>
            <PageHeader
              title={t("pages.overview")}
              actions={
                <Segmented label={t("overview.period")} value={days} options={periods} onChange={setDays} />
              }
            >
              {t("overview.intro")}
            </PageHeader>
            <Figures overview={data} />
          </>
        ) : (
          <GettingStarted />
        )
      }
    </Loaded>
  );
}

function Figures({ overview }: { overview: Outputs["team"]["overview"] }): ReactNode {
  const t = useTranslations("overview");
  const unit = useTranslations("charts");
  const { waiting, agents, may } = useWorkspace();
  const { oldestProposalAt: oldest, activity } = overview;
  return (
    <>
      {overview.failingSummaries > 0 && (
        <Notice tone="warn">
          {t.rich("failingSummaries", {
            count: overview.failingSummaries,
            link: (text) => <TextLink href="/sessions?status=failing">{text}</TextLink>,
          })}
        </Notice>
      )}
      {may.write && agents.length === 0 && (
        <Notice>{t.rich("noAgent", { link: (text) => <TextLink href="/connect">{text}</TextLink> })}</Notice>
      )}
      <Stats>
        <Stat
          href="/review"
          label={t("waiting")}
          value={waiting.proposals + waiting.documents}
          needsAttention={waiting.proposals + waiting.documents > 0}
        >
          {oldest ? t.rich("oldest", { time: () => <Time value={oldest} /> }) : t("queueClear")}
        </Stat>
        <Stat
          href="/health"
          label={t("findings")}
          value={waiting.findings}
          needsAttention={waiting.findings > 0}
        >
          {t(waiting.findings > 0 ? "findingsHint" : "noFindings")}
        </Stat>
        <Stat href="/decay?when=soon" label={t("fading")} value={overview.fadingSoon}>
          {t("fadingHint", { days: overview.horizonDays })}
        </Stat>
        <Stat href="/memories?status=active" label={t("active")} value={overview.activeMemories}>
          {t("activeHint")}
        </Stat>
      </Stats>
      <div className="grid gap-4 lg:grid-cols-2">
        <ActivityChart
          title={t("writes")}
          unit={unit("writes")}
          days={activity}
          series={[
            { key: "stored", label: t("stored"), color: SERIES.primary, href: writes("write.stored") },
            { key: "proposed", label: t("proposed"), color: SERIES.secondary, href: writes("write.pending") },
            { key: "turnedAway", label: t("turnedAway"), color: SERIES.quiet, href: writes("turned_away") },
          ]}
        />
        <ActivityChart
          title={t("recalls")}
          unit={unit("recalls")}
          days={activity}
          series={[
            { key: "served", label: t("served"), color: SERIES.primary, href: recalls("served") },
            { key: "empty", label: t("servedNothing"), color: SERIES.quiet, href: recalls("nothing") },
          ]}
        />
        <WaitingProposals />
        <LatestEvents />
      </div>
    </>
  );
}
