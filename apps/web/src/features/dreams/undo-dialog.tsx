"use client";

import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useTRPC } from "@/lib/trpc";
import { countChanges, type Dream } from "./dream";

export function UndoDialog({ dream }: { dream: Dream }): ReactNode {
  const t = useTranslations("dreams.undo");
  const undo = useMutation(useTRPC().dreams.undo.mutationOptions());
  return (
    <FormDialog
      danger
      trigger={
        <Button icon={Undo2} disabled={dream.running || dream.undoneAt !== null}>
          {t("title")}
        </Button>
      }
      title={t("title")}
      description={t("hint")}
      submitLabel={t("submit", { count: countChanges(dream) })}
      onSubmit={async () => {
        const result = await undo.mutateAsync({ id: dream.id });
        return <Notice tone={result.kept > 0 ? "warn" : "good"}>{t("result", result)}</Notice>;
      }}
    />
  );
}
