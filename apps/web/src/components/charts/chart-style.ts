// What every chart shares. Colours are CSS variables, so charts follow the theme.
import type { XAxisProps, YAxisProps } from "recharts";

export const SERIES = {
  primary: "var(--color-series-1)",
  secondary: "var(--color-series-2)",
  quiet: "var(--color-series-3)",
  warning: "var(--color-series-4)",
  pale: "var(--color-series-5)",
};

export const CAPTION = { fill: "var(--color-muted)", fontSize: 12 };
export const AXIS = { tick: CAPTION, tickLine: false, axisLine: false };
export const GRID = { stroke: "var(--color-line)", vertical: false };
export const STRENGTH_AXIS = { ...AXIS, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] };
export const FADED_LINE = { stroke: SERIES.warning, strokeDasharray: "4 4" };

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { fill: "var(--color-raised)", stroke: "var(--color-line)" },
  itemStyle: { color: "var(--color-ink)", padding: 0 },
  labelStyle: { color: "var(--color-muted)", marginBottom: 4 },
  contentStyle: {
    background: "var(--color-surface)",
    border: "1px solid var(--color-edge)",
    borderRadius: 6,
    fontSize: 13,
  },
};

/** Props that give an axis its title, and room for it. */
export function xTitle(value: string): Pick<XAxisProps, "label" | "height"> {
  return { height: 42, label: { ...CAPTION, value, position: "insideBottom" } };
}

export function yTitle(value: string): Pick<YAxisProps, "label" | "width"> {
  return {
    width: "auto",
    label: { ...CAPTION, value, angle: -90, position: "insideLeft", textAnchor: "middle", offset: 8 },
  };
}
