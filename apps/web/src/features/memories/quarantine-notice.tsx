"use client";

import { useMutation } from "@tanstack/react-query";
import { ShieldOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useIsLead } from "@/features/investigate/entry-points";
import { useTRPC } from "@/lib/trpc";

export function QuarantineNotice({ id }: { id: string }): ReactNode {
  const t = useTranslations("memory.quarantine");
  const restore = useMutation(useTRPC().memories.restore.mutationOptions());
  const isLead = useIsLead();
  return (
    <Notice tone="warn">
      <p className="font-medium">{t("title")}</p>
      <p>{t("hint")}</p>
      {isLead && (
        <FormDialog
          trigger={
            <Button small icon={ShieldOff} className="mt-2 mb-1 text-ink">
              {t("release")}
            </Button>
          }
          title={t("release")}
          description={t("releaseHint")}
          submitLabel={t("submit")}
          onSubmit={() => restore.mutateAsync({ id })}
        />
      )}
    </Notice>
  );
}
