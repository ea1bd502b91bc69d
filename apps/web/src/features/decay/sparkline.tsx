import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SERIES } from "@/components/charts/chart-style";
import type { Decay } from "./decay-card";

const [WIDTH, HEIGHT, PADDING] = [168, 36, 3];

/** A decay curve small enough for a table row. Plain SVG, since a page holds dozens. */
export function Sparkline({ decay: { points, now, fadedStrength } }: { decay: Decay }): ReactNode {
  const t = useTranslations("decay");
  const [start, end] = [points[0]?.time ?? now, points.at(-1)?.time ?? now];
  const x = (time: number): number => PADDING + ((time - start) / (end - start || 1)) * (WIDTH - 2 * PADDING);
  const y = (strength: number): number => PADDING + (1 - strength) * (HEIGHT - 2 * PADDING);
  const line = (part: typeof points): string =>
    part.map((point) => `${x(point.time)},${y(point.strength)}`).join(" ");
  const uses = points.filter((point) => point.uses);
  return (
    <svg
      role="img"
      aria-label={t("sparkline", { count: uses.length })}
      width={WIDTH}
      height={HEIGHT}
      fill="none"
      stroke={SERIES.primary}
      strokeWidth={1.5}
    >
      <line
        x1={0}
        x2={WIDTH}
        y1={y(fadedStrength)}
        y2={y(fadedStrength)}
        stroke={SERIES.warning}
        strokeWidth={1}
        strokeOpacity={0.5}
      />
      <line x1={x(now)} x2={x(now)} y1={0} y2={HEIGHT} stroke="var(--color-edge)" strokeWidth={1} />
      <polyline points={line(points.filter((point) => point.time <= now))} />
      <polyline points={line(points.filter((point) => point.time >= now))} strokeDasharray="3 3" />
      {uses.map(({ time, strength }) => (
        <circle key={time} cx={x(time)} cy={y(strength)} r={2.5} fill={SERIES.primary} stroke="none" />
      ))}
    </svg>
  );
}
