"use client";

import { useQuery } from "@tanstack/react-query";
import { Bell } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { useTRPC } from "@/lib/trpc";
import { WebhookCard } from "./webhook-card";
import { WebhookDialog } from "./webhook-dialogs";

const REFRESH_MS = 10_000;

export function NotificationsScreen(): ReactNode {
  const t = useTranslations();
  const query = useQuery(useTRPC().webhook.get.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  return (
    <>
      {/* One dialog both adds and edits, so that it stays open to show the secret once the webhook exists. */}
      <PageHeader
        title={t("pages.notifications")}
        actions={query.data !== undefined && <WebhookDialog webhook={query.data} />}
      >
        {t("notifications.intro")}
      </PageHeader>
      <Loaded query={query}>
        {(webhook) =>
          webhook ? (
            <WebhookCard webhook={webhook} />
          ) : (
            <Card flush>
              <Empty icon={Bell} title={t("notifications.empty")}>
                {t("notifications.emptyHint")}
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </>
  );
}
