"use client";

import { useMutation } from "@tanstack/react-query";
import { PinOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { useTRPC } from "@/lib/trpc";

export function RemovePin({ id, query }: { id: string; query: string }): ReactNode {
  const t = useTranslations("investigate.pins");
  const removal = useMutation(useTRPC().pins.remove.mutationOptions());
  return (
    <FormDialog
      danger
      trigger={
        <Button small icon={PinOff}>
          {t("remove")}
        </Button>
      }
      title={t("remove")}
      description={t("removeHint", { query })}
      submitLabel={t("remove")}
      onSubmit={() => removal.mutateAsync({ id })}
    />
  );
}
