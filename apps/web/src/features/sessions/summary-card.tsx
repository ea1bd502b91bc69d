"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { LongText } from "@/components/ui/long-text";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { useServerText } from "@/i18n/use-server-text";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";

export type Session = Outputs["sessions"]["get"];

export function SummaryCard({
  session: { id, summary, rewriteError, rewriteFailures, rewriteDueAt },
}: {
  session: Session;
}): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const notify = useNotify();
  const retry = useMutation(useTRPC().sessions.retrySummary.mutationOptions(notify(t("sessions.retrying"))));
  if (!summary && !rewriteError) return null;
  return (
    <Card
      title={t("sessions.summary")}
      actions={
        rewriteError && (
          <Button small busy={retry.isPending} onClick={() => retry.mutate({ id })}>
            {t("common.retry")}
          </Button>
        )
      }
    >
      <div className="grid grid-cols-1 gap-3">
        {rewriteError && (
          <Notice tone="warn">
            {t.rich("sessions.modelFailed", {
              count: rewriteFailures,
              time: () => rewriteDueAt && <Time value={rewriteDueAt} />,
            })}
            <span className="block text-ink">{say(rewriteError)}</span>
          </Notice>
        )}
        {summary && <LongText text={summary} />}
      </div>
    </Card>
  );
}
