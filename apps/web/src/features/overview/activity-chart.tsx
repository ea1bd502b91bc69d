"use client";

import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { AXIS, GRID, TOOLTIP } from "@/components/charts/chart-style";
import { Legend, type LegendEntry } from "@/components/charts/legend";
import { Card } from "@/components/ui/card";
import type { Outputs } from "@/lib/trpc";

type Day = Outputs["team"]["overview"]["activity"][number];

interface ActivityChartProps {
  title: string;
  days: Day[];
  series: (LegendEntry & { key: Exclude<keyof Day, "day"> })[];
}

export function ActivityChart({ title, days, series }: ActivityChartProps): ReactNode {
  const format = useFormatter();
  // The days are already the reader's own, so they must not be shifted again.
  const dayName = (day: unknown): string =>
    format.dateTime(new Date(String(day)), { month: "short", day: "numeric", timeZone: "UTC" });
  return (
    <Card title={title} actions={<Legend entries={series} />}>
      <BarChart
        responsive
        width="100%"
        height={190}
        data={days}
        aria-label={title}
        margin={{ top: 6, right: 12 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="day" tickFormatter={dayName} minTickGap={36} />
        <YAxis {...AXIS} allowDecimals={false} width="auto" />
        <Tooltip {...TOOLTIP} labelFormatter={dayName} />
        {series.map(({ key, label, color }) => (
          <Bar
            key={key}
            dataKey={key}
            name={label}
            fill={color}
            stackId="day"
            maxBarSize={28}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </Card>
  );
}
