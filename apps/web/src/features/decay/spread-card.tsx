"use client";

import { useQuery } from "@tanstack/react-query";
import { TrendingDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SERIES } from "@/components/charts/chart-style";
import { LinkedBars } from "@/components/charts/linked-bars";
import { hrefs } from "@/components/links";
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

export function SpreadCard(): ReactNode {
  const t = useTranslations("decay");
  const term = useTerm();
  const all = useTranslations();
  const spread = useQuery(useTRPC().decay.spread.queryOptions());
  return (
    <Card title={t("spread")} hint={t("spreadHint")}>
      <Loaded query={spread}>
        {({ kinds, floors }) => {
          if (kinds.length === 0) return <Empty icon={TrendingDown} title={t("empty")} />;
          const bands = BANDS.map((band) => ({
            ...band,
            label: t(`bands.${band.key}`, { floor: floors[band.key], faded: floors.weak }),
            href: (kind: string) => hrefs.decayWhere({ kind, band: band.key }),
          }));
          return (
            <LinkedBars
              sideways
              title={t("spread")}
              bars={kinds.map((counts) => ({ id: counts.kind, label: term("kind", counts.kind), counts }))}
              series={bands}
              axes={{ bars: all("common.kind"), counts: all("pages.memories") }}
              height={Math.max(260, kinds.length * 32)}
            />
          );
        }}
      </Loaded>
    </Card>
  );
}
