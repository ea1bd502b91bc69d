"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { AXIS, FADED_LINE, GRID, SERIES, STRENGTH_AXIS, TOOLTIP } from "@/components/charts/chart-style";
import { Legend } from "@/components/charts/legend";
import type { Outputs } from "@/lib/trpc";

export function HalfLifePreview({
  preview: { curve, before, after, fadedStrength },
}: {
  preview: Outputs["decay"]["previewHalfLife"];
}): ReactNode {
  const t = useTranslations();
  const lines = [
    { key: "before", label: t("decay.asSaved"), color: SERIES.quiet, shape: "line" },
    { key: "after", label: t("decay.asTried"), color: SERIES.primary, shape: "line" },
  ] as const;
  const days = (day: unknown): string => t("common.days", { count: Math.round(Number(day)) });
  return (
    <>
      <LineChart
        responsive
        width="100%"
        height={135}
        data={curve}
        aria-label={t("decay.tune")}
        margin={{ top: 6, right: 12 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="day" type="number" domain={[0, "dataMax"]} tickFormatter={days} />
        <YAxis {...STRENGTH_AXIS} ticks={[0, 0.5, 1]} />
        <Tooltip {...TOOLTIP} labelFormatter={days} formatter={(value) => Number(value).toFixed(2)} />
        <ReferenceLine {...FADED_LINE} y={fadedStrength} />
        {lines.map(({ key, label, color }) => (
          <Line
            key={key}
            dataKey={key}
            name={label}
            stroke={color}
            strokeWidth={2}
            dot={false}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
      <Legend entries={[...lines]} />
      <dl aria-live="polite" className="mt-3 grid grid-cols-3 gap-3 border-t pt-3">
        {(["strong", "fadingSoon", "faded"] as const).map((count) => {
          const [saved, tried] = [before?.[count] ?? 0, after?.[count] ?? 0];
          return (
            <div key={count}>
              <dt className="text-muted text-xs">{t(`decay.counts.${count}`)}</dt>
              <dd className="figure">
                {saved}
                {tried !== saved && <strong className="text-warn"> → {tried}</strong>}
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
