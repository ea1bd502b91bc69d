"use client";

import { ACCESS_LEVELS } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Checkbox, SelectField, TextField } from "@/components/ui/fields";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm, useTermOptions } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { type Inputs, useTRPC } from "@/lib/trpc";
import type { Store } from "./store-dialog";
import { useTrustableKinds } from "./use-trustable-kinds";

type Grant = Store["grants"][number];

export function granteeOf({
  agent,
  role,
}: Pick<Grant, "agent" | "role">): Inputs["stores"]["setGrant"]["grantee"] {
  return agent ? { agentId: agent.id } : { role: role ?? "" };
}

/** Adds a grant, or changes the one given. */
export function GrantDialog({ storeId, grant }: { storeId: string; grant?: Grant }): ReactNode {
  const t = useTranslations();
  const trustable = useTrustableKinds();
  const setting = useMutation(useTRPC().stores.setGrant.mutationOptions());

  async function submit(values: FormValues): Promise<void> {
    const agentId = values.optional("agentId");
    const named = agentId ? { agentId } : { role: values.text("role") };
    const access = values.oneOf("access", ACCESS_LEVELS);
    const kinds = trustable.filter((kind) => values.checked(`kind:${kind}`));
    // The server reads an empty list as every kind.
    if (access === "write" && !values.checked("allKinds") && kinds.length === 0)
      throw new Error(t("stores.needsKind"));
    await setting.mutateAsync({ storeId, grantee: grant ? granteeOf(grant) : named, access, kinds });
  }
  return (
    <FormDialog
      trigger={
        <Button small icon={grant ? undefined : Plus}>
          {t(grant ? "common.edit" : "stores.addGrant")}
        </Button>
      }
      title={
        grant ? t("stores.editGrant", { name: grant.agent?.name ?? grant.role ?? "" }) : t("stores.addGrant")
      }
      description={t("stores.grantHint")}
      submitLabel={t(grant ? "common.save" : "stores.grant")}
      onSubmit={submit}
    >
      {!grant && <GranteeFields />}
      <AccessFields grant={grant} />
    </FormDialog>
  );
}

function AccessFields({ grant }: { grant: Grant | undefined }): ReactNode {
  const t = useTranslations("stores");
  const term = useTerm();
  const options = useTermOptions();
  const trustable = useTrustableKinds();
  const [access, setAccess] = useState<string>(grant?.access ?? "propose");
  const [isForAll, setForAll] = useState(!grant?.kinds.length);
  return (
    <>
      <SelectField
        name="access"
        label={t("access")}
        value={access}
        options={options("accessHelp", ACCESS_LEVELS)}
        onChange={(event) => setAccess(event.target.value)}
      />
      {access === "write" && (
        <fieldset className="grid gap-1.5">
          <legend className="mb-1.5 font-medium text-[13px]">{t("kinds")}</legend>
          <Checkbox
            name="allKinds"
            label={t("allKinds")}
            checked={isForAll}
            onChange={(event) => setForAll(event.target.checked)}
          />
          {!isForAll &&
            trustable.map((kind) => (
              <Checkbox
                key={kind}
                name={`kind:${kind}`}
                label={term("kind", kind)}
                defaultChecked={grant?.kinds.includes(kind)}
              />
            ))}
        </fieldset>
      )}
    </>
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
