"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Count } from "@/components/ui/count";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { IndexLimitsDialog } from "@/features/files/index-limits-dialog";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";

export type Brief = Outputs["recall"]["previewBrief"];

export function BriefCost({ brief }: { brief: Brief }): ReactNode {
  const t = useTranslations("brief");
  const term = useTerm();
  const { tokens, tokensOfEverything: everything, memoriesInReach, sections, permanent } = brief;
  return (
    <>
      <Card title={t("cost")}>
        <p className="font-semibold text-2xl tabular-nums">{t("tokens", { count: tokens })}</p>
        <p className="mt-0.5 text-[13px] text-muted">
          {everything > tokens
            ? t("saves", {
                saved: everything - tokens,
                share: 1 - tokens / everything,
                count: memoriesInReach,
              })
            : t("savesNothing")}
        </p>
        <ul className="mt-3 grid gap-1.5 border-t pt-3 empty:hidden">
          {sections
            .filter((section) => section.served + section.leftOut > 0)
            .map(({ name, served, leftOut, tokens }) => (
              <li key={name} className="flex flex-wrap items-baseline gap-x-2">
                <span>{term("section", name)}</span>
                <span className="text-muted">{t("items", { count: served })}</span>
                {leftOut > 0 && (
                  <Badge tone={name === "index" ? "neutral" : "warn"}>
                    {t("leftOut", { count: leftOut })}
                  </Badge>
                )}
                <span className="figure ml-auto">
                  <Count value={tokens} />
                </span>
              </li>
            ))}
        </ul>
      </Card>
      <Card title={t("permanent")} actions={<BudgetDialog budget={permanent.budget} />}>
        <div className="grid gap-2">
          <span aria-hidden className="h-2 overflow-hidden rounded-full bg-line">
            <span
              className={`block h-full ${permanent.tokens > permanent.budget ? "bg-series-4" : "bg-series-1"}`}
              style={{ width: `${Math.min(1, permanent.tokens / permanent.budget) * 100}%` }}
            />
          </span>
          <p className="text-[13px] text-muted">{t("permanentUse", permanent)}</p>
          {permanent.tokens > permanent.budget && <Notice tone="warn">{t("overBudget")}</Notice>}
        </div>
      </Card>
      <IndexLimitsCard />
    </>
  );
}

function IndexLimitsCard(): ReactNode {
  const t = useTranslations();
  const { lines, bytes } = useWorkspace().indexLimits;
  return (
    <Card title={t("brief.index.title")} actions={<IndexLimitsDialog label={t("brief.index.change")} />}>
      <p className="text-[13px] text-muted">{t("brief.index.limits", { lines, bytes })}</p>
    </Card>
  );
}

function BudgetDialog({ budget }: { budget: number }): ReactNode {
  const t = useTranslations();
  const change = useMutation(useTRPC().team.setPermanentBudget.mutationOptions());
  if (!useWorkspace().may.configure) return null;
  return (
    <FormDialog
      trigger={<Button small>{t("common.edit")}</Button>}
      title={t("brief.permanent")}
      description={t("brief.budgetHint")}
      submitLabel={t("common.save")}
      onSubmit={(values) => change.mutateAsync({ tokens: values.number("tokens") ?? budget })}
    >
      <TextField
        name="tokens"
        label={t("brief.budget")}
        type="number"
        min={100}
        max={50_000}
        defaultValue={budget}
        required
      />
    </FormDialog>
  );
}
