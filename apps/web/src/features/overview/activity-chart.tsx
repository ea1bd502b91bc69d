"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkedBars, type Series } from "@/components/charts/linked-bars";
import { Card } from "@/components/ui/card";
import type { Outputs } from "@/lib/trpc";

type Day = Outputs["team"]["overview"]["activity"][number];

interface ActivityChartProps {
  title: string;
  days: Day[];
  /** What its bars count. */
  unit: string;
  series: Series<Exclude<keyof Day, "day">>[];
}

export function ActivityChart({ title, unit, days, series }: ActivityChartProps): ReactNode {
  const t = useTranslations("table");
  const format = useFormatter();
  // The days are already the reader's own, so they must not be shifted again.
  const dayName = (day: string): string =>
    format.dateTime(new Date(day), { month: "short", day: "numeric", timeZone: "UTC" });
  return (
    <Card title={title}>
      <LinkedBars
        {...{ title, series }}
        bars={days.map((counts) => ({ id: counts.day, label: dayName(counts.day), counts }))}
        axes={{ bars: t("day"), counts: unit }}
        height={200}
      />
    </Card>
  );
}
