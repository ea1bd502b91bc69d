"use client";

import { TOKEN_SCOPES, type TokenScope } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { FormDialog } from "@/components/ui/dialog";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";

export function NewTokenDialog(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const { may } = useWorkspace();
  const creation = useMutation(useTRPC().tokens.create.mutationOptions());
  const isOffered: Record<TokenScope, boolean> = {
    read: true,
    write: may.write,
    approve: may.write,
    admin: may.configure,
  };

  async function submit(values: FormValues): Promise<ReactNode> {
    const { token } = await creation.mutateAsync({
      name: values.text("label"),
      scopes: TOKEN_SCOPES.filter((scope) => values.checked(scope)),
      expiresInDays: values.number("days") ?? undefined,
    });
    return (
      <>
        <Notice tone="warn">{t("common.shownOnce")}</Notice>
        <CodeBlock label={t("tokens.token")}>{token}</CodeBlock>
      </>
    );
  }
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t("tokens.new")}
        </Button>
      }
      title={t("tokens.new")}
      submitLabel={t("tokens.create")}
      onSubmit={submit}
    >
      <TextField
        name="label"
        label={t("common.name")}
        placeholder={t("tokens.nameExample")}
        maxLength={200}
        required
      />
      <fieldset aria-label={t("tokens.scopes")} className="grid gap-2.5">
        {TOKEN_SCOPES.filter((scope) => isOffered[scope]).map((scope) => (
          <Checkbox
            key={scope}
            name={scope}
            label={term("scope", scope)}
            hint={term("scopeHelp", scope)}
            defaultChecked={scope === "read" || scope === "write"}
          />
        ))}
      </fieldset>
      <TextField
        name="days"
        label={t("tokens.days")}
        type="number"
        min={1}
        max={3_650}
        placeholder={t("common.never")}
      />
    </FormDialog>
  );
}
