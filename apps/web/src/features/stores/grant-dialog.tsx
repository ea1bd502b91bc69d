"use client";

import { ACCESS_LEVELS } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { SelectField, TextField } from "@/components/ui/fields";
import { useWorkspace } from "@/features/shell/workspace";
import { useTermOptions } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";

export function GrantDialog({ storeId }: { storeId: string }): ReactNode {
  const t = useTranslations("stores");
  const options = useTermOptions();
  const grant = useMutation(useTRPC().stores.setGrant.mutationOptions());

  function submit(values: FormValues): Promise<unknown> {
    const agentId = values.optional("agentId");
    return grant.mutateAsync({
      storeId,
      grantee: agentId ? { agentId } : { role: values.text("role") },
      access: values.oneOf("access", ACCESS_LEVELS),
    });
  }
  return (
    <FormDialog
      trigger={
        <Button small icon={Plus}>
          {t("addGrant")}
        </Button>
      }
      title={t("addGrant")}
      description={t("grantHint")}
      submitLabel={t("grant")}
      onSubmit={submit}
    >
      <GranteeFields />
      <SelectField
        name="access"
        label={t("access")}
        defaultValue="propose"
        options={options("accessHelp", ACCESS_LEVELS)}
      />
    </FormDialog>
  );
}

function GranteeFields(): ReactNode {
  const t = useTranslations("stores");
  const { agents } = useWorkspace();
  const [agentId, setAgentId] = useState(agents[0]?.id ?? "");
  const options = [
    ...agents.map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: t("anyWithRole") },
  ];
  return (
    <>
      <SelectField
        name="agentId"
        label={t("grantee")}
        value={agentId}
        options={options}
        onChange={(event) => setAgentId(event.target.value)}
      />
      {!agentId && <TextField name="role" label={t("role")} required />}
    </>
  );
}
