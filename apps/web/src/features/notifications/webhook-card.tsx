"use client";

import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Time, TimeOrNever } from "@/components/ui/time";
import { useServerText } from "@/i18n/use-server-text";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import { RemoveDialog, RotateDialog, type Webhook } from "./webhook-dialogs";

export function WebhookCard({ webhook }: { webhook: Webhook }): ReactNode {
  const t = useTranslations("notifications");
  const say = useServerText();
  const { onSuccess, onError } = useNotify()(t("tested"));
  const test = useMutation(
    useTRPC().webhook.test.mutationOptions({
      onSuccess: ({ error }) => (error ? onError({ message: error }) : onSuccess()),
      onError,
    }),
  );
  const { address, digestMinutes, deliveredAt, error, failures, retryAt } = webhook;
  return (
    <Card title={t("webhook")} hint={t("contents")}>
      <div className="grid gap-4">
        {error && <Notice tone="bad">{t("failed", { failures, error: say(error) })}</Notice>}
        <Facts>
          <Fact label={t("address")}>
            <code className="figure">{address}</code>
          </Fact>
          <Fact label={t("digests")}>{t("every", { minutes: digestMinutes })}</Fact>
          <Fact label={t("delivered")}>
            <TimeOrNever value={deliveredAt} />
          </Fact>
          <Fact label={t("retry")}>{retryAt && <Time value={retryAt} />}</Fact>
        </Facts>
        <div className="flex flex-wrap gap-2">
          <Button icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
            {t("test")}
          </Button>
          <RotateDialog />
          <RemoveDialog />
        </div>
      </div>
    </Card>
  );
}
