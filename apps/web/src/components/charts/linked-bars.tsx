"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { ChartLinks } from "./chart-links";
import { AXIS, GRID, TOOLTIP, xTitle, yTitle } from "./chart-style";
import { Legend, type LegendEntry } from "./legend";

export interface Series<Key extends string> extends LegendEntry {
  key: Key;
  /** The table of the rows that it counts in one bar. */
  href(bar: string): string;
}

interface LinkedBarsProps<Key extends string> {
  title: string;
  bars: { id: string; label: string; counts: Record<NoInfer<Key>, number> }[];
  series: Series<Key>[];
  /** The titles of the axes. */
  axes: { bars: string; counts: string };
  height: number;
  sideways?: boolean;
}

/** Stacked counts, each of which leads to its rows. */
export function LinkedBars<Key extends string>({
  title,
  bars,
  series,
  axes,
  height,
  sideways,
}: LinkedBarsProps<Key>): ReactNode {
  const t = useTranslations("charts");
  const router = useRouter();
  const ofBars = { ...AXIS, type: "category", dataKey: "label" } as const;
  const ofCounts = { ...AXIS, type: "number", allowDecimals: false } as const;
  const points = bars.map(({ id, label, counts }) => ({
    label,
    links: series
      .filter(({ key }) => counts[key] > 0)
      .map(({ key, label, href }) => ({ label: t("count", { label, count: counts[key] }), href: href(id) })),
  }));
  return (
    <>
      <BarChart
        responsive
        layout={sideways ? "vertical" : "horizontal"}
        width="100%"
        height={height}
        data={bars}
        aria-label={title}
        margin={{ top: 6, right: 12 }}
      >
        <CartesianGrid {...GRID} vertical={Boolean(sideways)} horizontal={!sideways} />
        <XAxis
          {...(sideways ? ofCounts : ofBars)}
          {...xTitle(sideways ? axes.counts : axes.bars)}
          minTickGap={36}
        />
        <YAxis {...(sideways ? ofBars : ofCounts)} {...yTitle(sideways ? axes.bars : axes.counts)} />
        <Tooltip {...TOOLTIP} />
        {series.map(({ key, label, color, href }) => (
          <Bar
            key={key}
            dataKey={`counts.${key}`}
            name={label}
            fill={color}
            stackId="all"
            maxBarSize={24}
            cursor="pointer"
            isAnimationActive={false}
            onClick={(bar) => router.push(href(bar.payload.id))}
          />
        ))}
      </BarChart>
      <Legend entries={series} />
      <ChartLinks points={points} />
    </>
  );
}
