"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { useTRPC } from "@/lib/trpc";

const WORDS = {
  turns: { kept: "dreams.retention", title: "dreams.retentionTitle", hint: "dreams.retentionHint" },
  traces: {
    kept: "privacy.retention.traces",
    title: "privacy.retention.tracesTitle",
    hint: "privacy.retention.tracesHint",
  },
} as const;

/** How long something is kept, and the way to change that. */
export function Retention({ of, days }: { of: keyof typeof WORDS; days: number }): ReactNode {
  const t = useTranslations();
  const saving = useMutation(useTRPC().upkeep.setRetention.mutationOptions());
  const { kept, title, hint } = WORDS[of];
  return (
    <div className="flex items-center justify-between gap-3">
      {t(kept, { count: days })}
      <FormDialog
        trigger={
          <Button small aria-label={`${t("dreams.changeRetention")}: ${t(title)}`}>
            {t("dreams.changeRetention")}
          </Button>
        }
        title={t(title)}
        description={t(hint)}
        submitLabel={t("common.save")}
        onSubmit={async (values) => {
          await saving.mutateAsync({ of, days: values.number("days") ?? days });
          toast.success(t("memory.saved"));
        }}
      >
        <TextField
          name="days"
          label={t("dreams.days")}
          type="number"
          min={1}
          max={36_500}
          defaultValue={days}
          required
        />
      </FormDialog>
    </div>
  );
}
