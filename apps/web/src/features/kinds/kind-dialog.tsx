"use client";

import { DEFAULT_STORES, LAYERS } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { FieldRow, SelectField, TextField } from "@/components/ui/fields";
import { useWorkspace, type Workspace } from "@/features/shell/workspace";
import { useTermOptions } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";

export type Kind = Workspace["kinds"][number];

/** Adds a kind, or changes the policy of the one given. */
export function KindDialog({ kind }: { kind?: Kind }): ReactNode {
  const t = useTranslations();
  const { kinds } = useWorkspace();
  const save = useMutation(useTRPC().team.saveKind.mutationOptions());

  async function submit(values: FormValues): Promise<void> {
    const name = kind?.name ?? values.text("name").trim().toLowerCase();
    if (!kind && kinds.some((other) => other.name === name)) throw new Error(t("kinds.taken", { name }));
    await save.mutateAsync({
      name,
      layer: kind?.layer ?? values.oneOf("layer", LAYERS),
      defaultStore: values.oneOf("defaultStore", DEFAULT_STORES),
      staleWhen: values.text("staleWhen"),
      halfLifeDays: values.number("halfLifeDays"),
      lifetimeDays: values.number("lifetimeDays"),
    });
  }
  return (
    <FormDialog
      trigger={
        kind ? (
          <Button small aria-label={t("kinds.edit", { name: kind.name })}>
            {t("common.edit")}
          </Button>
        ) : (
          <Button variant="primary" icon={Plus}>
            {t("kinds.new")}
          </Button>
        )
      }
      title={kind ? t("kinds.edit", { name: kind.name }) : t("kinds.new")}
      submitLabel={t("common.save")}
      onSubmit={submit}
    >
      <KindFields kind={kind} />
    </FormDialog>
  );
}

function KindFields({ kind }: { kind?: Kind }): ReactNode {
  const t = useTranslations();
  const options = useTermOptions();
  const [layer, setLayer] = useState<string>(kind?.layer ?? "long_term");
  const days = { type: "number", min: 1, max: 3_650, step: "any", placeholder: t("common.none") };
  return (
    <>
      {!kind && (
        <FieldRow>
          <TextField name="name" label={t("common.name")} maxLength={40} required />
          <SelectField
            name="layer"
            label={t("common.layer")}
            value={layer}
            options={options("layer", LAYERS)}
            onChange={(event) => setLayer(event.target.value)}
          />
        </FieldRow>
      )}
      <TextField
        name="staleWhen"
        label={t("kinds.staleWhen")}
        hint={t("kinds.staleHint")}
        defaultValue={kind?.staleWhen}
        required
      />
      {layer !== "session" && (
        <SelectField
          name="defaultStore"
          label={t("kinds.defaultStore")}
          defaultValue={kind?.defaultStore ?? "team"}
          options={options("defaultStore", DEFAULT_STORES)}
        />
      )}
      {layer === "long_term" && (
        <FieldRow>
          <TextField
            {...days}
            name="halfLifeDays"
            label={t("kinds.halfLifeDays")}
            hint={t("kinds.halfLifeHint")}
            defaultValue={kind?.halfLifeDays ?? ""}
          />
          <TextField
            {...days}
            name="lifetimeDays"
            label={t("kinds.lifetimeDays")}
            hint={t("kinds.lifetimeHint")}
            defaultValue={kind?.lifetimeDays ?? ""}
          />
        </FieldRow>
      )}
    </>
  );
}
