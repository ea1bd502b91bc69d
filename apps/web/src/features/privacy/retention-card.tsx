"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/states";
import { useTRPC } from "@/lib/trpc";
import { Retention } from "./retention";

export function RetentionCard(): ReactNode {
  const t = useTranslations("privacy.retention");
  const query = useQuery(useTRPC().upkeep.status.queryOptions());
  return (
    <Card title={t("title")} hint={t("hint")}>
      <Loaded query={query}>
        {({ turnDays, traceDays }) => (
          <div className="grid gap-3">
            <Retention of="turns" days={turnDays} />
            <Retention of="traces" days={traceDays} />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
