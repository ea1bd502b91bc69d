"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Paged } from "@/components/table/paged";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { REFRESH_MS } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { Cause } from "./cause";
import { Dispute } from "./dispute";
import { isDispute, mostTelling } from "./finding";
import { FindingBadge, Headline } from "./headline";
import { KeyLegend } from "./key-legend";
import { Worklist } from "./worklist";

/** All the memories that one cause has put in doubt, to be resolved together. */
export function MatterScreen(): ReactNode {
  const t = useTranslations();
  const { matter } = useParams<{ matter: string }>();
  const list = useListParams({}, { pageSize: 50 });
  const query = useQuery(
    useTRPC().findings.matter.queryOptions(
      { ...list.input, matter },
      { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
    ),
  );
  const { items = [], total = 0 } = query.data ?? {};
  const finding = mostTelling(items);
  const dispute = finding && isDispute(finding) ? finding : undefined;
  return (
    <>
      <PageHeader
        title={finding ? <Headline finding={finding} /> : t("health.group")}
        back={{ href: "/health", label: t("pages.health") }}
        actions={finding?.mayDecide && !dispute && finding.grounds.type !== "pin_broken" && <KeyLegend />}
      >
        {finding && (
          <Meta>
            <span>
              <FindingBadge finding={finding} />
            </span>
            <span>{t("health.left", { count: total })}</span>
            <Time value={finding.createdAt} />
          </Meta>
        )}
      </PageHeader>
      <h2 className="sr-only">{t("health.whatChanged")}</h2>
      {finding && (
        <div className="grid grid-cols-1 gap-3 rounded-lg border bg-surface p-4 empty:hidden">
          {dispute ? <Dispute finding={dispute} /> : <Cause finding={finding} />}
        </div>
      )}
      {!dispute && (
        <Card flush>
          <Paged
            query={query}
            list={list}
            empty={
              <Empty
                icon={CircleCheck}
                title={t("health.finished")}
                action={
                  <LinkButton variant="primary" href="/health">
                    {t("health.backToHealth")}
                  </LinkButton>
                }
              >
                {t("health.finishedHint")}
              </Empty>
            }
          >
            {(findings) => <Worklist key={list.paging.page} {...{ matter, findings, total }} />}
          </Paged>
        </Card>
      )}
    </>
  );
}
