"use client";

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import type { Decisions } from "./use-decisions";

const REASONS = ["untrue", "passing", "unverified", "known"] as const;

export function RejectDialog({
  ids,
  disabled,
  decisions,
}: {
  ids: string[];
  disabled: boolean;
  decisions: Decisions;
}): ReactNode {
  const t = useTranslations("review");
  const field = useRef<HTMLInputElement>(null);
  const label = t("reject", { count: ids.length });
  function rejectAs(reason: string): void {
    if (!field.current) return;
    field.current.value = reason;
    field.current.form?.requestSubmit();
  }
  return (
    <FormDialog
      danger
      trigger={
        <Button variant="danger" icon={X} shortcut="r" disabled={disabled}>
          {label}
        </Button>
      }
      title={t("rejectTitle", { count: ids.length })}
      submitLabel={label}
      onSubmit={async (values) => decisions.decide({ reject: ids, reason: values.optional("reason") })}
    >
      <TextField
        ref={field}
        name="reason"
        label={t("reason")}
        hint={t("reasonHint")}
        maxLength={2_000}
        autoComplete="off"
      />
      <fieldset className="flex flex-wrap gap-1.5">
        <legend className="mb-1.5 text-muted text-xs">{t("rejectAs")}</legend>
        {REASONS.map((reason) => (
          <Button key={reason} small onClick={() => rejectAs(t(`reasons.${reason}`))}>
            {t(`reasons.${reason}`)}
          </Button>
        ))}
      </fieldset>
    </FormDialog>
  );
}
