"use client";

import { useQuery } from "@tanstack/react-query";
import { TrendingDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { AXIS, GRID, SERIES, TOOLTIP } from "@/components/charts/chart-style";
import { Legend } from "@/components/charts/legend";
import { Card } from "@/components/ui/card";
import { Empty, Loaded } from "@/components/ui/states";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";

const BANDS = [
  { key: "strong", color: SERIES.primary },
  { key: "fair", color: SERIES.pale },
  { key: "weak", color: SERIES.quiet },
  { key: "faded", color: SERIES.warning },
] as const;

export function SpreadCard({ onPickKind }: { onPickKind(kind: string): void }): ReactNode {
  const t = useTranslations("decay");
  const term = useTerm();
  const spread = useQuery(useTRPC().decay.spread.queryOptions());
  return (
    <Card title={t("spread")} hint={t("spreadHint")}>
      <Loaded query={spread}>
        {({ kinds, floors }) => {
          if (kinds.length === 0) return <Empty icon={TrendingDown} title={t("empty")} />;
          const bands = BANDS.map((band) => ({
            ...band,
            label: t(`bands.${band.key}`, { floor: floors[band.key], faded: floors.weak }),
          }));
          return (
            <>
              <BarChart
                responsive
                layout="vertical"
                width="100%"
                height={Math.max(250, kinds.length * 32)}
                data={kinds}
                aria-label={t("spread")}
                margin={{ right: 12 }}
              >
                <CartesianGrid {...GRID} vertical horizontal={false} />
                <XAxis {...AXIS} type="number" allowDecimals={false} />
                <YAxis
                  {...AXIS}
                  type="category"
                  dataKey="kind"
                  width="auto"
                  tickFormatter={(kind) => term("kind", kind)}
                />
                <Tooltip {...TOOLTIP} labelFormatter={(kind) => term("kind", String(kind))} />
                {bands.map(({ key, label, color }) => (
                  <Bar
                    key={key}
                    dataKey={key}
                    name={label}
                    fill={color}
                    stackId="kind"
                    maxBarSize={20}
                    cursor="pointer"
                    isAnimationActive={false}
                    onClick={(bar) => onPickKind(bar.payload.kind)}
                  />
                ))}
              </BarChart>
              <Legend entries={bands} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
