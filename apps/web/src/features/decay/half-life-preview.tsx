"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import {
  AXIS,
  FADED_LINE,
  GRID,
  SERIES,
  STRENGTH_AXIS,
  TOOLTIP,
  xTitle,
  yTitle,
} from "@/components/charts/chart-style";
import { Legend } from "@/components/charts/legend";
import { hrefs, TextLink } from "@/components/links";
import type { Outputs } from "@/lib/trpc";

const ROWS = { strong: { band: "strong" }, fadingSoon: { when: "soon" }, faded: { band: "faded" } };

export function HalfLifePreview({
  kind,
  preview: { curve, before, after, fadedStrength },
}: {
  kind: string;
  preview: Outputs["decay"]["previewHalfLife"];
}): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  // The trial stays as it is while its rows are looked at.
  const trial = [...useSearchParams()].filter(([name]) => name === "tune" || name === "halfLife");
  const rowsOf = (filters = {}): string =>
    hrefs.decayWhere({ ...Object.fromEntries(trial), kind, ...filters });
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
        height={150}
        style={{ cursor: "pointer" }}
        onClick={() => router.push(rowsOf())}
        data={curve}
        aria-label={t("decay.tune")}
        margin={{ top: 6, right: 12 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          {...xTitle(t("charts.age"))}
          dataKey="day"
          type="number"
          domain={[0, "dataMax"]}
          tickFormatter={days}
        />
        <YAxis {...STRENGTH_AXIS} {...yTitle(t("common.strength"))} ticks={[0, 0.5, 1]} />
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
      <Legend entries={[...lines, { label: t("decay.faded"), color: SERIES.warning, shape: "line" }]} />
      <dl aria-live="polite" className="mt-3 grid grid-cols-3 gap-3 border-t pt-3">
        {(["strong", "fadingSoon", "faded"] as const).map((count) => {
          const [saved, tried] = [before?.[count] ?? 0, after?.[count] ?? 0];
          return (
            <div key={count}>
              <dt className="text-muted text-xs">{t(`decay.counts.${count}`)}</dt>
              <dd className="figure">
                <TextLink href={rowsOf(ROWS[count])}>
                  <span className="sr-only">{t(`decay.counts.${count}`)} </span>
                  {saved}
                </TextLink>
                {tried !== saved && <strong className="text-warn"> → {tried}</strong>}
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
