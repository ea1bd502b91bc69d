"use client";

import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useStoreName } from "@/components/links";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { FieldRow, SelectField, TextField } from "@/components/ui/fields";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { ContentFields, contentOf, useGateAnswer } from "./content-form";

export function AddMemoryDialog(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { kinds, stores } = useWorkspace();
  const storeName = useStoreName();
  const write = useMutation(useTRPC().memories.write.mutationOptions());
  const announce = useGateAnswer();

  async function submit(values: FormValues): Promise<void> {
    const place = { kind: values.text("kind"), store: values.text("store") };
    const scope = { project: values.optional("project"), subject: values.optional("subject") };
    announce(await write.mutateAsync({ ...contentOf(values), ...place, ...scope, evidence: "user_stated" }));
  }
  return (
    <FormDialog
      wide
      trigger={
        <Button variant="primary" icon={Plus}>
          {t("memories.add")}
        </Button>
      }
      title={t("memories.add")}
      submitLabel={t("common.save")}
      onSubmit={submit}
    >
      <ContentFields>
        <FieldRow>
          <SelectField
            name="kind"
            label={t("common.kind")}
            defaultValue="fact"
            options={kinds
              .filter((kind) => kind.layer !== "session")
              .map(({ name }) => ({ value: name, label: term("kind", name) }))}
          />
          <SelectField
            name="store"
            label={t("common.store")}
            defaultValue={stores.find((store) => store.name === "team")?.id}
            options={stores.map(({ id }) => ({ value: id, label: storeName(id) }))}
          />
          <TextField name="project" label={t("common.project")} />
          <TextField name="subject" label={t("common.subject")} />
        </FieldRow>
      </ContentFields>
    </FormDialog>
  );
}
