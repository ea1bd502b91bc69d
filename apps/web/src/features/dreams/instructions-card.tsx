"use client";

import { useMutation } from "@tanstack/react-query";
import { Pencil, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { toast } from "sonner";
import { StoreLink, useStoreName } from "@/components/links";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FormDialog } from "@/components/ui/dialog";
import { SelectField, TextArea } from "@/components/ui/fields";
import { LongText } from "@/components/ui/long-text";
import { Notice } from "@/components/ui/notice";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import type { Status } from "./dream";

export function InstructionsCard({ status: { instructions, dream } }: { status: Status }): ReactNode {
  const t = useTranslations();
  const without = useWorkspace()
    .stores.map((store) => store.id)
    .filter((id) => !instructions.some(({ storeId }) => storeId === id));
  const add = without.length > 0 && (
    <InstructionsDialog
      storeIds={without}
      trigger={
        <Button small icon={Plus}>
          {t("dreams.instructions.add")}
        </Button>
      }
    />
  );
  return (
    <Card title={t("dreams.instructions.title")} hint={t("dreams.instructions.hint")} actions={add}>
      <div className="grid grid-cols-1 gap-3">
        {!dream.hasModel && (
          <Notice tone={instructions.length > 0 ? "warn" : "neutral"}>
            {t("dreams.instructions.needsModel")}
          </Notice>
        )}
        {dream.hasModel && instructions.length === 0 && (
          <p className="text-muted">{t("dreams.instructions.none")}</p>
        )}
        {instructions.map(({ storeId, text }) => (
          <div key={storeId} className="flex items-start justify-between gap-4">
            <div className="min-w-0">
              <StoreLink id={storeId} />
              <LongText text={text} />
            </div>
            <InstructionsDialog
              storeIds={[storeId]}
              text={text}
              trigger={
                <Button small icon={Pencil}>
                  {t("common.edit")}
                </Button>
              }
            />
          </div>
        ))}
      </div>
    </Card>
  );
}

function InstructionsDialog({
  storeIds,
  text,
  trigger,
}: {
  storeIds: string[];
  text?: string;
  trigger: ReactElement;
}): ReactNode {
  const t = useTranslations();
  const storeName = useStoreName();
  const saving = useMutation(useTRPC().dreams.setInstructions.mutationOptions());
  return (
    <FormDialog
      wide
      trigger={trigger}
      title={t("dreams.instructions.title")}
      submitLabel={t("common.save")}
      onSubmit={async (values) => {
        await saving.mutateAsync({ id: values.text("store"), instructions: values.text("instructions") });
        toast.success(t("memory.saved"));
      }}
    >
      <SelectField
        name="store"
        label={t("common.store")}
        options={storeIds.map((id) => ({ value: id, label: storeName(id) }))}
      />
      <TextArea
        name="instructions"
        label={t("dreams.instructions.label")}
        hint={t("dreams.instructions.fieldHint")}
        placeholder={t("dreams.instructions.example")}
        rows={6}
        maxLength={4_000}
        defaultValue={text}
        required={!text}
      />
    </FormDialog>
  );
}
