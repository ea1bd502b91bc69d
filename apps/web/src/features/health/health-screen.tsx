"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { HeartPulse } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Paged } from "@/components/table/paged";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { REFRESH_MS } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { Conflict } from "./conflict";
import { Report } from "./report";

export function HealthScreen(): ReactNode {
  const t = useTranslations();
  const list = useListParams({});
  const findings = useQuery(
    useTRPC().team.findings.queryOptions(list.input, {
      placeholderData: keepPreviousData,
      refetchInterval: REFRESH_MS,
    }),
  );
  return (
    <>
      <PageHeader title={t("pages.health")}>{t("health.intro")}</PageHeader>
      <Card flush>
        <Paged
          query={findings}
          list={list}
          empty={
            <Empty icon={HeartPulse} title={t("health.empty")}>
              {t("health.emptyHint")}
            </Empty>
          }
        >
          {(items) => (
            <ul className="divide-y">
              {items.map((finding) => (
                <li key={finding.id} className="p-4">
                  {finding.report ? <Report finding={finding} /> : <Conflict finding={finding} />}
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
    </>
  );
}
