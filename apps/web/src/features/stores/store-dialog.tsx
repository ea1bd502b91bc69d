"use client";

import { useMutation } from "@tanstack/react-query";
import { Pencil, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { SelectField, TextField } from "@/components/ui/fields";
import { useTermOptions } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { type Outputs, useTRPC } from "@/lib/trpc";

export type Store = Outputs["stores"]["list"][number];

const DEFAULTS = ["propose", "read", "none"] as const;

/** Makes a shared store, or changes the one given. */
export function StoreDialog({ store }: { store?: Store }): ReactNode {
  const t = useTranslations();
  const options = useTermOptions();
  const trpc = useTRPC();
  const creation = useMutation(trpc.stores.create.mutationOptions());
  const update = useMutation(trpc.stores.update.mutationOptions());

  function submit(values: FormValues): Promise<unknown> {
    const access = values.oneOf("defaultAccess", DEFAULTS);
    const settings = {
      description: values.text("description"),
      defaultAccess: access === "none" ? null : access,
    };
    return store
      ? update.mutateAsync({ id: store.id, ...settings })
      : creation.mutateAsync({ name: values.text("name"), ...settings });
  }
  return (
    <FormDialog
      trigger={
        store ? (
          <Button small icon={Pencil}>
            {t("common.edit")}
          </Button>
        ) : (
          <Button variant="primary" icon={Plus}>
            {t("stores.new")}
          </Button>
        )
      }
      title={store?.name ?? t("stores.new")}
      submitLabel={t("common.save")}
      onSubmit={submit}
    >
      {!store && (
        <TextField name="name" label={t("common.name")} hint={t("stores.nameHint")} maxLength={40} required />
      )}
      <TextField name="description" label={t("stores.description")} defaultValue={store?.description} />
      <SelectField
        name="defaultAccess"
        label={t("stores.everyAgent")}
        defaultValue={store ? (store.defaultAccess ?? "none") : "none"}
        options={options("accessHelp", DEFAULTS)}
      />
    </FormDialog>
  );
}
