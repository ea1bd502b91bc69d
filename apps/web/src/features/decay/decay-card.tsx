"use client";

import { useRouter } from "next/navigation";
import { useFormatter, useTimeZone, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { ChartLinks } from "@/components/charts/chart-links";
import {
  AXIS,
  CAPTION,
  FADED_LINE,
  GRID,
  SERIES,
  STRENGTH_AXIS,
  TOOLTIP,
  xTitle,
  yTitle,
} from "@/components/charts/chart-style";
import { Legend } from "@/components/charts/legend";
import { hrefs } from "@/components/links";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import type { Memory, MemoryDetail } from "@/features/memories/types";
import { useTerm } from "@/i18n/use-term";

export type Decay = MemoryDetail["decay"];

const TICKS = 6;

export function DecayCard({ memory, decay }: { memory: Memory; decay: Decay }): ReactNode {
  const t = useTranslations("decay");
  const term = useTerm();
  const { halfLifeDays, fadesAt, now } = decay;
  const hint =
    halfLifeDays === null || fadesAt === null
      ? t("neverFades", { kind: term("kind", memory.kind) })
      : t.rich(Date.parse(fadesAt) > now ? "willFade" : "hasFaded", {
          days: halfLifeDays,
          date: () => <Time value={fadesAt} as="date" />,
        });
  const legend = (
    <Legend
      entries={[
        { label: t("used"), color: SERIES.primary, shape: "dot" },
        { label: t("verified"), color: SERIES.secondary, shape: "dot" },
        { label: t("faded"), color: SERIES.warning, shape: "line" },
      ]}
    />
  );
  return (
    <Card title={t("curve")} hint={hint} actions={legend}>
      <DecayChart decay={decay} memory={memory} />
    </Card>
  );
}

function DecayChart({
  decay: { points, now, fadedStrength },
  memory: { id, expiresAt },
}: {
  decay: Decay;
  memory: Memory;
}): ReactNode {
  const t = useTranslations("decay");
  const format = useFormatter();
  const all = useTranslations();
  const router = useRouter();
  const timeZone = useTimeZone();
  const data = points.map(({ time, strength }) => ({
    time,
    past: time <= now ? strength : null,
    ahead: time >= now ? strength : null,
  }));
  const [start, end] = [points[0]?.time ?? now, points.at(-1)?.time ?? now];
  const ticks = Array.from({ length: TICKS }, (_, index) => start + ((end - start) * index) / (TICKS - 1));
  const day = (time: unknown): string => format.dateTime(Number(time), { dateStyle: "medium" });
  const marker = (time: number, value: string): ReactNode => (
    <ReferenceLine x={time} stroke="var(--color-edge)" label={{ ...CAPTION, value, position: "top" }} />
  );
  const events = points
    .filter((point) => point.uses || point.verified)
    .map((point) => {
      // Sweden writes a date as ISO 8601 does.
      const day = new Date(point.time).toLocaleDateString("sv", { timeZone });
      const href = point.verified
        ? hrefs.auditWhere({ targetId: id })
        : hrefs.tracesWhere({ memoryId: id, day });
      return { ...point, href, label: t(point.verified ? "verified" : "used") };
    });
  const linked = [...new Set(events.map(({ time }) => day(time)))].map((label) => ({
    label,
    links: [
      ...new Map(
        events.filter(({ time }) => day(time) === label).map((event) => [event.href, event]),
      ).values(),
    ],
  }));
  return (
    <>
      <ComposedChart
        responsive
        width="100%"
        height={245}
        data={data}
        aria-label={t("curve")}
        margin={{ top: 20, right: 12 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          {...xTitle(all("table.day"))}
          dataKey="time"
          type="number"
          domain={[start, end]}
          ticks={ticks}
          tickFormatter={day}
          interval="preserveStartEnd"
          padding={{ left: 8 }}
        />
        <YAxis {...STRENGTH_AXIS} {...yTitle(t("strengthThen"))} />
        <Tooltip {...TOOLTIP} labelFormatter={day} formatter={(value) => Number(value).toFixed(2)} />
        <ReferenceLine {...FADED_LINE} y={fadedStrength} />
        {marker(now, t("today"))}
        {expiresAt && marker(Date.parse(expiresAt), t("expiry"))}
        <Area
          dataKey="past"
          name={t("strengthThen")}
          stroke={SERIES.primary}
          strokeWidth={2}
          fill={SERIES.primary}
          fillOpacity={0.1}
          activeDot={false}
          isAnimationActive={false}
        />
        <Line
          dataKey="ahead"
          name={t("ifUnused")}
          stroke={SERIES.primary}
          strokeWidth={2}
          strokeDasharray="5 4"
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
        {events.map(({ time, strength, verified, href }) => (
          <ReferenceDot
            key={`${time}${verified}`}
            x={time}
            y={strength}
            r={verified ? 6 : 4.5}
            cursor="pointer"
            onClick={() => router.push(href)}
            fill={verified ? SERIES.secondary : SERIES.primary}
            stroke="var(--color-surface)"
          />
        ))}
      </ComposedChart>
      <ChartLinks points={linked} />
    </>
  );
}
